#include "core/tasks/dataset.h"

#include <set>

#include "core/base/text.h"
#include "core/data/findings.h"
#include "core/data/open_table.h"
#include "core/data/other_tasks.h"
#include "core/data/unlabelled.h"
#include "core/tables/findings.h"
#include "core/tasks/findings.h"
#include "core/tasks/holdout.h"
#include "core/tasks/registry.h"
#include "core/tasks/test_file.h"

namespace fettle {
namespace findings {

FETTLE_FINDING(single_row, "single-row", error,
               TR("The data has only one row to train on, so none is left for validation."),
               TR("Add rows, give a validation file, or set data.validation to 0."));

}  // namespace findings

namespace {

void add_source(Dataset& dataset, Table table, const TaskType& type, const Config& config, const DatasetInputs& inputs,
                Findings& found) {
  append(found, table.findings);
  Source& source = dataset.sources.emplace_back(Source{std::move(table), {}, {}, {}});
  source.by_model = take_model_marks(source.table);
  std::vector<size_t> long_rows = source.table.long_rows;
  source.rows.reserve(source.table.rows());
  for (size_t row = 0; row < source.table.rows(); ++row) {
    if (!std::binary_search(long_rows.begin(), long_rows.end(), row)) source.rows.push_back(row);
  }
  if (collect(found, [&] { source.columns = type.choose_columns(source.table, config, found); })) {
    if (dataset.sources.size() == 1 && type.takes_any_table) append_pool(source, config, inputs.read, found);
    inputs.edits.apply_to(source, dataset.sources.size() - 1, found);
    use_labelled_pool_rows(source);
  }
  if (!source.by_model.empty())
    found.push_back(
        source.table.finding(findings::rows_model_labelled, {source.by_model.begin(), source.by_model.end()}));
  std::erase_if(long_rows, [&](size_t row) { return source.is_dropped(row); });
  if (const char* key = options::skip_ragged.key; !long_rows.empty()) {
    found.push_back(
        config[options::skip_ragged]
            ? source.table.finding(findings::rows_left_out, long_rows, {{"option", key}})
            : source.table.finding(findings::rows_too_long, long_rows, {{"columns", source.table.columns.size()}})
                  .mended_by(key, true));
  }
  if (source.columns.labels.empty()) throw Failure({});
}

bool has_label_column(const Table& table, Config config) {
  config.set(options::label_columns, nullptr);
  Findings ignored;
  return collect(ignored, [&] { choose_columns(table, config, ignored); });
}

void require_columns_of_training(const Table& validation, const Config& training) {
  const auto missing_for = [&](std::initializer_list<const OptionSpec*> roles) {
    Json missing = Json::array();
    for (const OptionSpec* role : roles) {
      for (const Json& reference : training.value(*role)) {
        if (!find_column(validation, reference) && std::count(missing.begin(), missing.end(), reference) == 0)
          missing.push_back(reference);
      }
    }
    return missing;
  };
  const Json missing = missing_for({&options::text_column, &options::pair_column, &options::label_columns});
  if (missing.empty()) return;
  const bool only_labels = missing == missing_for({&options::label_columns}) &&
                           missing.size() == training.value(options::label_columns).size() &&
                           !has_label_column(validation, training);
  fail((only_labels ? findings::validation_unlabelled({{"columns", missing}})
                    : findings::validation_columns_missing(
                          {{"count", missing.size()}, {"missing", missing}, {"columns", validation.columns}}))
           .in(validation.file));
}

/// Everything but the split. A validation file has the training file's columns: by name if it has a header, else by
/// position. Or it has a layout that the task knows by itself, as dialogues in another form do.
void read_rows(Dataset& dataset, const Config& config, const DatasetInputs& inputs, Findings& found) {
  Table train = inputs.read(config[options::train], read_options_of(config)).without_appended();
  const TaskType& type = task_type_for(train, config);
  if (type.takes_any_table) add_label_column(train, inputs.edits, config);
  if (type.takes_any_table) refuse_other_tasks(train, config, found);
  add_source(dataset, train, type, config, inputs, found);
  if (const Json validation = config[options::validation]; validation.is_string()) {
    Config alike = config;
    record_columns(train, dataset.sources[0].columns, alike);
    ReadOptions held_out = read_options_of(alike);
    held_out.for_validation = true;
    Table table = inputs.read(validation.get<std::string>(), held_out);
    if (!table.has_header && table.columns.size() == train.columns.size()) table.columns = train.columns;
    Findings lacking;
    if (!collect(lacking, [&] { require_columns_of_training(table, alike); })) {
      for (const OptionSpec* role : {&options::text_column, &options::pair_column, &options::label_columns})
        alike.set(*role, nullptr);
      if (type.takes_any_table || !type.recognizes(table, alike)) throw Failure(lacking);
    }
    add_source(dataset, std::move(table), type, alike, inputs, found);
  }
  dataset.task = type.read(dataset.sources, config, inputs.edits, inputs.known_order, found);
}

/// How many of the edits find their row or their label.
size_t count_fitting_edits(const Dataset& dataset, const Edits& edits) {
  size_t count = 0;
  std::set<std::string_view> renamed;
  for (const Source& source : dataset.sources) {
    count += source.edited.size();
    if (edits.names.empty() || source.columns.labels.empty()) continue;
    for (const size_t row : source.rows) {
      const std::string_view label = trim(source.table.cell(row, source.columns.labels[0]));
      if (edits.names.contains(std::string(label))) renamed.insert(label);
    }
  }
  return count + renamed.size();
}

/// Edits from releases that took cells as they stand name their rows and labels so, and keep that reading.
void read_verbatim_if_edited_so(Dataset& dataset, Config config, const DatasetInputs& inputs, Findings& found) {
  const auto is_rewritten = [](const Source& source) {
    const Json& reading = source.table.reading;
    return reading.contains("formula_guards") || reading.value("quoting", "") == "single" ||
           reading.value("format", "") == "fastText";
  };
  if (config.has(options::verbatim) || std::ranges::none_of(dataset.sources, is_rewritten)) return;
  const size_t fitting = count_fitting_edits(dataset, inputs.edits);
  if (fitting == inputs.edits.rows.size() + inputs.edits.names.size()) return;
  config.set(options::verbatim, true);
  Dataset other;
  Findings own;
  collect(own, [&] { read_rows(other, config, inputs, own); });
  if (count_fitting_edits(other, inputs.edits) <= fitting) return;
  dataset = std::move(other);
  found = std::move(own);
}

/// The same tables with other edits; nothing if their labels cannot be read that way.
std::optional<Dataset> with_edits(const Dataset& dataset, Config config, const DatasetInputs& inputs,
                                  const Edits& edits) {
  config.set(options::task, dataset.task->traits().name);  // Edits can settle it, and a resume is given it.
  std::vector<const Table*> tables;                        // In the order in which they are read.
  for (const Source& source : dataset.sources) {
    tables.push_back(&source.table);
    if (source.table.appended() != nullptr) tables.push_back(source.table.appended());
  }
  size_t next = 0;
  const auto known = [&](const fs::path&, const ReadOptions&) { return *tables.at(next++); };
  Dataset other;
  Findings mended_by_edits;
  if (!collect(mended_by_edits, [&] { read_rows(other, config, {edits, known, inputs.known_order}, mended_by_edits); }))
    return std::nullopt;
  return other;
}

}  // namespace

ExampleStore Dataset::targets(const std::vector<RowRef>& refs) const {
  return ExampleStore::gather(std::ssize(refs), [&](int64_t i) { return target(refs[i]); });
}

std::vector<RowRef> Dataset::used_rows() const {
  std::vector<RowRef> all = train;
  all.insert(all.end(), validation.begin(), validation.end());
  return all;
}

std::vector<int64_t> Dataset::label_counts(const std::vector<RowRef>& refs) const {
  std::vector<int64_t> counts(task->labels().size());
  for (const RowRef ref : refs) for_each_label(ref, [&](size_t label) { ++counts[label]; });
  return counts;
}

std::vector<std::vector<size_t>> rows_by_source(const Dataset& dataset,
                                                const std::function<bool(RowRef, int64_t)>& test) {
  int64_t place = 0;
  std::vector<std::vector<size_t>> rows(dataset.sources.size());
  for (const std::vector<RowRef>* split : {&dataset.train, &dataset.validation}) {
    for (const RowRef ref : *split) {
      if (test(ref, place++)) rows[ref.source].push_back(dataset.row(ref));
    }
  }
  for (std::vector<size_t>& own : rows) std::sort(own.begin(), own.end());
  return rows;
}

Findings review_truncation(const Dataset& dataset, int64_t max_length,
                           const std::function<bool(RowRef, int64_t)>& is_cut) {
  const std::vector<std::vector<size_t>> cut = rows_by_source(dataset, is_cut);
  const int64_t all = std::ssize(dataset.train) + std::ssize(dataset.validation);
  Findings found;
  for (size_t source = 0; source < cut.size(); ++source) {
    if (cut[source].empty()) continue;
    const int64_t used = cut.size() == 1 ? all : std::ssize(source == 0 ? dataset.train : dataset.validation);
    const Table& table = dataset.sources[source].table;
    found.push_back(table.finding(findings::texts_truncated, cut[source], {{"rows", used}, {"max_length", max_length}})
                        .about(options::max_length.key));
  }
  return found;
}

Dataset load_dataset(const Config& config, const std::vector<std::string>& known_order, Findings& found,
                     const OnProgress& on_progress) {
  Dataset dataset;
  const auto read = [&](const fs::path& file, const ReadOptions& options) {
    return open_table(file, options, on_progress);
  };
  fill_dataset(dataset, config, {Edits::of(config), read, known_order}, found);
  return dataset;
}

void fill_dataset(Dataset& dataset, const Config& config, const DatasetInputs& inputs, Findings& found) {
  Findings own;
  const Json validation = config[options::validation];
  collect(own, [&] { read_rows(dataset, config, inputs, own); });
  read_verbatim_if_edited_so(dataset, config, inputs, own);
  for (Finding& finding : own) {
    if (finding.option.empty())
      finding.option = validation == finding.file ? options::validation.key : options::train.key;
  }
  throw_if_errors(own);
  append(found, own);

  // The split is drawn before the edits apply, so that mending labels leaves the validation rows as they are.
  const Edits earlier = config.has(options::split_edits) ? Edits::load(config[options::split_edits]) : Edits();
  const bool draws = config.has(options::max_rows) || (!validation.is_string() && validation > 0);
  const std::optional<Dataset> unedited =
      draws && earlier != inputs.edits ? with_edits(dataset, config, inputs, earlier) : std::nullopt;
  if (inputs.edits.is_labelling() && draws && earlier != inputs.edits) {
    draw_split_while_labelling(dataset, unedited ? &*unedited : nullptr, config, found);
  } else {
    draw_split(dataset, unedited ? *unedited : dataset, config, found);
  }
  if (dataset.train.empty()) fail(findings::table_empty().in(dataset.sources[0].table.file).about(options::train.key));
  if (validation != 0 && dataset.validation.empty()) {
    const bool single = !dataset.task->traits().has_classes && validation.is_number() && dataset.train.size() == 1;
    fail((single ? findings::single_row() : findings::validation_empty()).mended_by(options::validation.key, 0));
  }
  if (config.has(options::test)) dataset.test = read_test_file(dataset, config, inputs, found);
}

}  // namespace fettle
