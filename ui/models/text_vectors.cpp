#include "ui/models/text_vectors.h"

#include "ui/models/findings.h"
#include "ui/models/format.h"
#include "ui/models/share_large.h"

namespace fettle::ui {

int64_t point_of(const DataView& view, RowId id) {
  return static_cast<int64_t>(id.source * view.dataset.sources[0].table.rows()) + id.row;
}

RowId row_of_point(const DataView& view, int64_t point) {
  const auto trained = static_cast<int64_t>(view.dataset.sources[0].table.rows());
  return point < trained ? RowId{0, static_cast<uint32_t>(point)} : RowId{1, static_cast<uint32_t>(point - trained)};
}

bool can_be_mapped(const DataView* view) {
  if (view == nullptr || !view->has_columns()) return false;
  for (const Source& source : view->dataset.sources) {
    const Table* pool = source.table.appended();
    if (source.table.is_start_only || (pool != nullptr && pool->is_start_only)) return false;
  }
  if (!view->dataset.task) return view->dataset.sources[0].rows.empty();
  const std::string& task = view->dataset.task->traits().name;
  return task == "single_label" || task == "multi_label" || task == "regression";
}

TextVectors::TextVectors(Draft& draft, DataSession& session, JobList& jobs)
    : draft_(draft), session_(session), job_(jobs, "vectors") {
  connect(&job_, &JobWatch::answered, this, &TextVectors::take_answer);
  connect(&job_, &JobWatch::progressed, this, &TextVectors::progressed);
  connect(&job_, &JobWatch::state_changed, this, [this] {
    if (is_busy() && job_.job() != nullptr && job_.job()->state() == BackgroundJob::State::cancelled) end({});
  });
  connect(&session, &DataSession::view_changed, this, [this](bool same_tables) {
    if (!same_tables) forget();
  });
  connect(&draft, &Draft::config_changed, this, [this] {
    const Config& config = draft_.config();
    const Json model = Json::array({config.value(options::model_name), config.value(options::revision),
                                    config.value(options::max_length), config.value(options::truncation)});
    if (std::exchange(model_, model) != model) forget();
  });
}

Config TextVectors::config() const {
  Config config = draft_.config();
  const Source& train = session_.view()->dataset.sources[0];
  record_columns(train.table, {train.columns.text, train.columns.pair, {}}, config);
  return config;
}

void TextVectors::forget() {
  all_.reset();
  cancel();
  tried_ = false;
  // Later, so that no page asks anew before everyone has heard of the change.
  QMetaObject::invokeMethod(this, &TextVectors::state_changed, Qt::QueuedConnection);
}

void TextVectors::cancel() {
  tried_ = true;  // Or a page would ask again at once.
  busy_ = false;
  job_.cancel();
  end({});
}

void TextVectors::end(const Findings& errors) {
  token_.renew();
  busy_ = false;
  errors_ = errors;
  Q_EMIT state_changed();
}

void TextVectors::try_again() {
  tried_ = is_busy() || all_ != nullptr;
  prepare();
}

void TextVectors::prepare() {
  if (tried_ || session_.is_reading() || !can_be_mapped(session_.view().get())) return;
  tried_ = true;
  const std::vector<Source>& sources = session_.view()->dataset.sources;
  parts_ = {{"train", sources[0].table.file, sources[0].table.own_rows()}};
  if (const Table* pool = sources[0].table.appended()) parts_.push_back({"pool", pool->file, pool->rows()});
  if (sources.size() > 1) parts_.push_back({"validation", sources[1].table.file, sources[1].table.rows()});
  parts_done_ = 0;
  const auto make_scratch = [this, token = token_]() -> Continuation {
    return [this, token, scratch = std::make_shared<const TemporaryFolder>()] {
      if (token.is_cancelled()) return;
      scratch_ = scratch;
      start_part();
    };
  };
  in_background(this, make_scratch, [this](const Findings& errors) { end(errors); });
  errors_.clear();
  busy_ = true;
  Q_EMIT state_changed();
}

void TextVectors::start_part() {
  const Part& part = parts_[parts_done_];
  job_.start(
      {TR("Vectors of {file}"), TR("The model has read {rows} texts."), {{"file", part.file.filename().string()}}},
      {{"vectors", "--of", part.name, "--out", qt((scratch_->path() / part.name).string())}, config()});
}

void TextVectors::take_answer(const Json& /*answer*/) {
  if (!is_busy()) return;
  if (has_errors(job_.job()->findings())) return end(job_.job()->findings());
  ++parts_done_ < parts_.size() ? start_part() : load();
}

void TextVectors::load() {
  const auto read = [this, parts = parts_, scratch = scratch_, token = token_]() -> Continuation {
    Vectors all;
    for (const Part& part : parts) {
      const Vectors own = Vectors::load(scratch->path() / part.name);
      fs::remove(scratch->path() / part.name);
      const bool fits = own.rows() == 0 || all.rows() == 0 || own.width == all.width;
      if (own.rows() != static_cast<int64_t>(part.rows) || !fits) fail(findings::texts_changed().in(part.file));
      if (own.rows() > 0 || all.rows() == 0) all.width = own.width;
      all.values.insert(all.values.end(), own.values.begin(), own.values.end());
    }
    return [this, token, all = share_large<Vectors>(std::move(all))] {
      if (token.is_cancelled()) return;
      all_ = all;
      end({});
    };
  };
  in_background(this, read, [this, token = token_](const Findings& errors) {
    if (!token.is_cancelled()) end(errors);
  });
}

}  // namespace fettle::ui
