#include "core/evaluate/labelled_file.h"

#include <set>

#include "core/base/text.h"
#include "core/data/findings.h"
#include "core/data/label_names.h"
#include "core/data/open_table.h"
#include "core/data/other_tasks.h"
#include "core/evaluate/findings.h"
#include "core/predict/findings.h"
#include "core/tasks/abilities.h"
#include "core/tasks/findings.h"
#include "core/tasks/registry.h"
#include "core/tasks/searching.h"
#include "core/unicode/unicode.h"

namespace fettle {
namespace {

/// What the user has said, and where the user is silent, what the run knew about its labels.
Config reading_config(const Predictor& predictor, const fs::path& file, const std::optional<Config>& training) {
  Config config = Config::from_json({{"data", predictor.config().to_json().value("data", Json::object())}}, {});
  for (const OptionSpec* option : std::initializer_list<const OptionSpec*>{
           &options::label_names, &options::merge_labels, &options::unlabelled, &options::skip_ragged,
           &options::decimal_mark, &options::verbatim, &options::rerank_depth, &options::system_turns}) {
    if (!training || config.is_given(*option) || !training->has(*option)) continue;
    if (option != &options::label_names || path_exists((*training)[options::label_names]))
      config.set(*option, training->value(*option));
  }
  config.set(options::train.key, file.string(), fs::current_path());
  config.set(options::validation, 0);
  config.set(options::test, nullptr);
  config.set(options::task, predictor.task().traits().name);
  return config;
}

/// The columns that the model was trained with, by the option that names them.
using TrainedColumns = std::vector<std::pair<const OptionSpec*, Json>>;

TrainedColumns trained_columns(const Predictor& predictor, const std::optional<Config>& training) {
  return {{&options::text_column, noted_in(predictor.model().folder.config, "text")},
          {&options::pair_column, noted_in(predictor.model().folder.config, "text_pair")},
          {&options::label_columns, training ? training->value(options::label_columns) : Json()}};
}

/// A number stands for a column without a name, so it says nothing of a file that has names.
bool has_columns(const Table& table, const Json& references) {
  return !references.is_null() && std::all_of(references.begin(), references.end(), [&](const Json& reference) {
    return reference.is_string() == table.has_header && find_column(table, reference);
  });
}

bool has_column_for_each(const Table& table, const std::vector<std::string>& labels) {
  return labels.size() > 1 && std::ranges::all_of(labels, [&](const std::string& label) {
           return !parse_integer(label) && table.find_column(label).has_value();
         });
}

Finding lacks_labels(const Table& table) {
  return findings::file_unlabelled({{"columns", table.columns}}).in(table.file);
}

/// Whether the label column is one guess among several, in a file whose first rows name none of the model's labels.
bool is_blind_guess(const Table& table, const std::vector<std::string>& labels, const Findings& found) {
  if (!has_finding(found, findings::label_column_unsure)) return false;
  std::set<std::string> known;
  for (const std::string& label : labels) known.insert(unicode::lower(label));
  for (size_t row = 0; row < std::min<size_t>(table.rows(), 2000); ++row) {
    for (size_t column = 0; column < table.cell_count(row); ++column) {
      if (known.contains(unicode::lower(trim(table.cell(row, column))))) return false;
    }
  }
  return true;
}

Dataset read_in_own_labels(const Table& table, const Config& config, const Edits& edits,
                           const std::vector<std::string>& model_labels, Findings& found) {
  Dataset dataset;
  const auto known = [&](const fs::path&, const ReadOptions&) { return table; };
  collect(found, [&] { fill_dataset(dataset, config, {edits, known}, found); });
  for (Finding& finding : found) {
    const bool about_labels = finding.option == options::label_columns.key;
    if (finding.code == findings::labels_absent.code ||
        (finding.code == findings::column_undetected.code && about_labels))
      finding = lacks_labels(table);
    const bool about_cells = about_labels || finding.option == options::unlabelled.key;
    if (finding.severity == Severity::error && about_cells && is_blind_guess(table, model_labels, found))
      fail(lacks_labels(table));
    finding.option.clear();
  }
  throw_if_errors(found);
  return dataset;
}

/// The names that a run gave to the numbers in its training file; nothing if that can no longer be read.
std::optional<LabelNames> names_in_training(Config training, const OnProgress& on_progress) {
  const fs::path file = training[options::label_names];
  training.set(options::label_names, nullptr);
  training.set(options::test, nullptr);
  const Edits none;
  const auto open = [&](const fs::path& path, const ReadOptions& read) { return open_table(path, read, on_progress); };
  std::optional<LabelNames> names;
  Findings said_before;
  collect(said_before, [&] {
    Dataset numbered;
    fill_dataset(numbered, training, {none, open}, said_before);
    std::set<int64_t> used;
    for (const std::string& label : numbered.task->labels()) {
      if (const auto number = parse_integer(label)) used.insert(*number);
    }
    names = read_label_names(file, used, said_before);
  });
  return names;
}

/// Reads the labels under the names that the run knew them by.
Dataset read_as_in_training(const Predictor& predictor, const Table& table, Config& config,
                            const std::optional<Config>& training, Findings& found) {
  const std::vector<std::string>& labels = predictor.task().labels();
  Edits renamed;
  if (Findings gone; training) collect(gone, [&] { renamed.names = Edits::of(*training).names; });
  Dataset dataset = read_in_own_labels(table, config, renamed, labels, found);
  if (!training || predictor.config().has(options::label_names) || !has_finding(found, findings::label_names_unsure))
    return dataset;
  // A file that lacks some classes does not show whether a list of names counts from 0 or from 1. The run's data does.
  const std::optional<LabelNames> names = names_in_training(*training, predictor.on_progress());
  if (!names) return dataset;
  Edits named = renamed;
  for (const auto& [number, name] : *names) named.names[std::to_string(number)] = renamed.renamed(name);
  config.set(options::label_names, nullptr);
  found.clear();
  return read_in_own_labels(table, config, named, labels, found);
}

void settle_pair(const Predictor& predictor, const TrainedColumns& trained, Source& source) {
  const bool is_known = !trained[0].second.is_null();
  if (!is_known || predictor.config().has(options::pair_column)) return;
  if (trained[1].second.is_null()) return source.columns.pair.reset();
  if (!source.columns.pair) fail(findings::pair_missing({{"columns", source.table.columns}}).in(source.table.file));
}

}  // namespace

LabelledFile read_labelled_file(const Predictor& predictor, const fs::path& file, const std::optional<Config>& training,
                                Findings& found) {
  Config config = reading_config(predictor, file, training);
  const TrainedColumns trained = trained_columns(predictor, training);
  ReadOptions read = read_options_of(config);
  read.for_validation = read.for_test = true;
  if (trained[0].second.is_string()) read.expected_columns.push_back(trained[0].second);
  const Table table = open_table(config[options::train], read, predictor.on_progress());
  TrainedColumns missing;
  for (const auto& [option, references] : trained) {
    if (config.has(*option) || references.is_null()) continue;
    has_columns(table, references) ? config.set(*option, references) : missing.push_back({option, references});
  }
  if (has_column_for_each(table, predictor.task().labels()))
    config.set_default(options::label_columns, predictor.task().labels());

  Findings own;
  Dataset dataset = read_as_in_training(predictor, table, config, training, own);
  Source& source = dataset.sources[0];
  const Writes writes = predictor.task().traits().writes;
  if (writes == Writes::continuations && !predictor.config().has(options::task) && !config.has(options::text_column) &&
      is_laid_out_for_chat(table, {})) {
    own.push_back(findings::dialogues_scored_as_text({{"column", table.columns[source.columns.text]}}).in(table.file));
  }
  TaskPointer model_task =
      writes == Writes::nothing ? task_of_model(predictor.model().folder) : predictor.shared_task();
  if (const auto* searches = ability<Searches>(*dataset.task))
    model_task = searches->for_model(predictor.model().folder, predictor.config());
  const auto* with_labels = ability<HasLabels>(*model_task);
  if (with_labels != nullptr) settle_pair(predictor, trained, source);
  predictor.model().check_length(predictor.truncation().max_length, source.columns.pair.has_value());
  record_columns(table, source.columns, config);
  for (const auto& [option, references] : missing) {
    if (with_labels != nullptr && config.value(*option) != references)
      own.push_back(
          findings::column_replaced({{"missing", references}, {"chosen", config.value(*option)}}).in(table.file));
  }
  std::string matched_by;
  if (with_labels != nullptr)
    collect(own, [&] { matched_by = with_labels->adopt_targets(*dataset.task, source, own); });
  // A column that was taken for want of a better one holds labels only if they turn out to be the model's.
  if (matched_by != "name" && has_finding(own, findings::label_column_unlikely)) fail(lacks_labels(table));
  if (has_errors(own) && is_blind_guess(table, predictor.task().labels(), own)) fail(lacks_labels(table));
  throw_if_errors(own);
  append(found, own);

  const auto* adjustable = ability<HasCalibration>(*model_task);
  dataset.task = adjustable != nullptr ? adjustable->adjusted({}) : model_task;
  dataset.validation = std::exchange(dataset.train, {});
  config.set(options::test, config.value(options::train));
  for (const OptionSpec* option : std::initializer_list<const OptionSpec*>{&options::train, &options::validation})
    config.set(*option, nullptr);
  return {std::move(dataset), matched_by, std::move(config)};
}

}  // namespace fettle
