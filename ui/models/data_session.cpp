#include "ui/models/data_session.h"

#include <set>
#include "core/data/open_table.h"
#include "core/inspect/near_duplicates.h"
#include "core/inspect/review.h"
#include "ui/backend/mirror_state.h"
#include "ui/models/share_large.h"

namespace fettle::ui {
namespace {

Json detected_in(const DataView* view) {
  Json values = Json::object();
  if (view == nullptr || view->dataset.sources.empty()) return values;
  for (const auto& item : view->dataset.sources[0].table.reading.items()) values["data." + item.key()] = item.value();
  if (view->dataset.task) values[options::task.key] = view->dataset.task->traits().name;
  return values;
}

void add_new_labels(std::vector<std::string>& known, const std::vector<std::string>& labels) {
  const std::set<std::string> before(known.begin(), known.end());
  std::ranges::copy_if(labels, std::back_inserter(known),
                       [&](const std::string& label) { return !before.contains(label); });
}

/// Such a model can be trained further there, though its tokens cannot be counted here.
bool is_still_on_host(const fs::path& model) {
  if (!model.is_absolute()) return false;
  const std::optional<MirrorState> mirror = MirrorState::of(RunFolder(model.parent_path()));
  return mirror && mirror->can_fetch();
}

}  // namespace

DataSession::DataSession(Draft& draft) : draft_(draft), edits_(draft) {
  connect(&draft, &Draft::config_changed, this, &DataSession::refresh);
  connect(&edits_, &LabelEdits::changed, this, &DataSession::refresh);
}

void DataSession::refresh() {
  const Config& config = draft_.config();
  Json wanted = config.to_json().value("data", Json::object());
  wanted.erase("edits");
  for (const OptionSpec* option : std::initializer_list<const OptionSpec*>{
           &options::seed, &options::class_weights, &options::model_name, &options::revision, &options::max_length,
           &options::truncation, &options::chat_template, &options::chat_date})
    wanted[option->key] = config.value(*option);
  wanted["edits_ready"] = Json::array({edits_.is_ready(), edits_.errors().size()});
  if (wanted == read_for_ && edits_.edits() == read_edits_) return;
  read_for_ = wanted;
  read_edits_ = edits_.edits();
  token_.renew();
  const bool has_file = config.has(options::train);
  stage_ = has_file ? Stage::reading : Stage::done;
  if (!has_file || !tables_.contains(config[options::train])) {
    tables_.clear();
    draft_.set_data_findings({});
    show(nullptr);
  }
  if (has_file && (edits_.is_ready() || !edits_.errors().empty())) read(tables_.empty());
  Q_EMIT progressed();
}

void DataSession::read(bool start_only) {
  in_background(
      this,
      [this, start_only, config = draft_.config(), edits = edits_.edits(), known = tables_,
       token = token_]() -> Continuation {
        std::map<fs::path, ReadTable> tables;
        bool partial = false;
        const auto read_one = [&](const fs::path& file, ReadOptions options) {
          std::error_code absent;
          ReadTable entry{options, fs::last_write_time(file, absent), {}};
          const auto before = known.find(file);
          const bool same =
              before != known.end() && before->second.options == options && before->second.written == entry.written;
          options.start_only = start_only;
          entry.table = same ? before->second.table
                             : open_table(file, options, [&](const Progress&) { token.throw_if_cancelled(); });
          partial = partial || entry.table.is_start_only;
          return (tables[file] = entry).table;
        };
        const auto view = share_large<DataView>(config, DatasetInputs{*edits, read_one});
        // What is wrong with the first rows alone may not be wrong with the file.
        const bool goes_on = partial || (start_only && tables.empty());
        return [this, token, view, tables, goes_on] {
          if (token.is_cancelled()) return;
          if (!goes_on) stage_ = Stage::reviewing;
          show(view);
          if (goes_on) return read(false);
          tables_ = tables;
          findings_ = edits_.errors();
          parts_left_ = view->whole ? 3 : 1;
          add_findings(view->findings);
          if (!view->whole) return;
          review();
          count_tokens();
        };
      },
      [this](const Findings& errors) {
        parts_left_ = 1;
        findings_.clear();
        add_findings(errors);
      });
}

void DataSession::show(const std::shared_ptr<const DataView>& view) {
  bool same = view && view_ && view->dataset.sources.size() == view_->dataset.sources.size();
  for (size_t i = 0; same && i < view->dataset.sources.size(); ++i) {
    const Source& now = view->dataset.sources[i];
    const Source& before = view_->dataset.sources[i];
    same = now.table.shares_cells_with(before.table) && now.columns == before.columns;
  }
  const Json tokenizer =
      Json::array({draft_.config().value(options::model_name), draft_.config().value(options::revision),
                   draft_.config().value(options::chat_template), draft_.config().value(options::chat_date)});
  if (std::exchange(tokens_for_, tokenizer) != tokenizer) tokens_ = {};
  // A dialogue's tokens depend on more than its cells, and only those of the used rows are counted.
  const auto writes = [](const auto& shown) {
    return shown->dataset.task && shown->dataset.task->traits().writes != Writes::nothing;
  };
  if (!same || writes(view) || writes(view_)) tokens_ = {tokens_.view, {}, {}};
  view_ = view;
  const Task* task = view_ ? view_->dataset.task.get() : nullptr;
  if (!same) coloured_labels_.clear();
  if (task != nullptr) add_new_labels(coloured_labels_, task->labels());
  draft_.set_detected(detected_in(view_.get()), task);
  Q_EMIT view_changed(same);
}

void DataSession::review() {
  in_background(this, [this, view = view_, config = draft_.config(), token = token_]() -> Continuation {
    Findings found = review_dataset(view->dataset, config);
    append(found, view->dataset.task->inspect(view->dataset));
    token.throw_if_cancelled();
    append(found, review_near_duplicates(view->dataset));
    return [this, token, found] {
      if (!token.is_cancelled()) add_findings(found);
    };
  });
}

void DataSession::count_tokens() {
  const auto count = [this, view = view_, config = draft_.config(), token = token_, known = tokens_]() -> Continuation {
    const OnProgress unless_cancelled = [&](const Progress&) { token.throw_if_cancelled(); };
    throw_if_errors(config.missing_options());
    if (is_still_on_host(config[options::model_name])) {
      return [this, token] {
        if (!token.is_cancelled()) add_findings({});
      };
    }
    TokenState tokens = known;
    if (!tokens.view) tokens.view = std::make_shared<const TokenView>(config, unless_cancelled);
    if (!tokens.counts) {
      std::vector<TokenCounts> counts;
      for (const Source& source : view->dataset.sources)
        counts.push_back(tokens.view->count(*view->dataset.task, source, unless_cancelled));
      tokens.counts = std::make_shared<const std::vector<TokenCounts>>(std::move(counts));
    }
    const Truncation truncation = tokens.view->truncation(*view->dataset.task, config);
    tokens.lengths.emplace(view->dataset, *tokens.counts, truncation.max_length);
    return [this, token, tokens,
            found = tokens.view->review(view->dataset, *tokens.counts, truncation, unless_cancelled)] {
      if (token.is_cancelled()) return;
      tokens_ = tokens;
      add_findings(found);
    };
  };
  in_background(this, count, [this, token = token_](Findings errors) {
    for (Finding& error : errors) error.option = options::model_name.key;
    if (!token.is_cancelled()) add_findings(errors);
  });
}

void DataSession::add_findings(const Findings& found) {
  append(findings_, found);
  if (--parts_left_ == 0) stage_ = Stage::done;
  draft_.set_data_findings(findings_);
  Q_EMIT progressed();
}

}  // namespace fettle::ui
