#include "core/tasks/run_results.h"

#include <numeric>

#include "core/base/text.h"
#include "core/data/open_table.h"
#include "core/data/unlabelled.h"
#include "core/tables/read_table.h"
#include "core/tasks/dataset.h"
#include "core/tasks/findings.h"
#include "core/tasks/registry.h"
#include "core/tasks/token_abilities.h"

namespace fettle {
namespace {

/// The first line of `predictions.csv` that is not as the run wrote it.
std::optional<int64_t> first_damaged_line(const RunResults& results) {
  const Table& table = results.table;
  if (table.columns.size() < RunResults::predicted_column + results.task->prediction_columns().size()) return 1;
  const size_t expected = results.scores().rows > 0 ? static_cast<size_t>(results.scores().rows) : table.rows();
  for (size_t row = 0; row < table.rows(); ++row) {
    if (row >= expected || table.cell_count(row) != table.columns.size() ||
        !parse_integer(table.cell(row, RunResults::row_column)))
      return table.line(row);
  }
  if (table.rows() == 0) return 2;
  return table.rows() < expected ? std::optional(table.line(table.rows() - 1) + 1) : std::nullopt;
}

/// What names a set's file and says how it is read. An evaluation keeps its own, with the file as `data.test`.
Config config_of_rows(const RunResults& results) {
  if (results.set.kind != ScoredSet::Kind::file) return Config::load(RunFolder(results.set.folder).config());
  return Config::from_json(results.summary.value("config", Json::object()), results.set.folder);
}

const OptionSpec& option_of_rows(const ScoredSet& set, const Config& config) {
  // A cross-validation scores the training file itself.
  if (set.kind != ScoredSet::Kind::validation) return config.has(options::test) ? options::test : options::train;
  if (config[options::validation].is_string()) return options::validation;
  return options::train;
}

}  // namespace

std::vector<ScoredSet> ScoredSet::all_of(const RunFolder& run) {
  std::vector<ScoredSet> sets;
  for (const Kind kind : {Kind::validation, Kind::test}) {
    if (const ScoredSet set{kind, run.path()}; path_exists(set.predictions())) sets.push_back(set);
  }
  std::ranges::copy(files_in(run.evaluations()), std::back_inserter(sets));
  return sets;
}

bool ScoredSet::is_evaluation(const fs::path& folder) {
  bool found = false;
  Findings unreadable;
  collect(unreadable, [&] { found = read_json(ScoredSet{Kind::file, folder}.summary()).contains("matched_by"); });
  return found;
}

std::vector<ScoredSet> ScoredSet::files_in(const fs::path& parent) {
  std::multimap<fs::file_time_type, ScoredSet> files;
  std::error_code absent;
  for (fs::directory_iterator entry(parent, absent); entry != fs::directory_iterator(); entry.increment(absent)) {
    const ScoredSet set{Kind::file, entry->path()};
    if (path_exists(set.summary())) files.emplace(fs::last_write_time(set.summary(), absent), set);
  }
  std::vector<ScoredSet> sets;
  for (const auto& entry : files) sets.push_back(entry.second);
  return sets;
}

Scores::Keys ScoredSet::keys() const {
  if (kind == Kind::file) return Scores::Keys::plain;
  return kind == Kind::test ? Scores::Keys::test : Scores::Keys::validation;
}

RunResults RunResults::load(const ScoredSet& set) {
  const auto missing = [&] { fail(findings::results_missing({{"path", set.folder.string()}})); };
  if (!path_exists(set.predictions()) || !path_exists(set.summary())) missing();
  RunResults results;
  results.set = set;
  results.summary = read_json(set.summary());
  results.task = task_of_summary(results.summary);
  if (!results.task) missing();
  Findings unreadable;
  collect(unreadable, [&] {
    results.table = read_table(
        set.predictions(), {.separator = ",", .quoting = Dialect::Quoting::doubled, .header = true, .entities = false});
  });
  // A file that cannot be opened has a cause and a fix of its own.
  if (!unreadable.empty() && unreadable[0].args.contains("reason")) throw Failure(unreadable);
  std::optional<int64_t> line = first_damaged_line(results);
  if (!unreadable.empty() && !unreadable[0].lines.empty()) line = unreadable[0].lines[0];
  if (line) fail(findings::results_damaged({{"path", set.predictions().string()}, {"line", *line}}));
  return results;
}

std::string_view RunResults::pair(size_t row) const {
  return table.columns.back() == "text_pair" ? table.cell(row, table.columns.size() - 1) : std::string_view();
}

std::unique_ptr<Scorer> RunResults::scorer(const std::vector<size_t>& rows) const {
  std::vector<Json> right;
  std::vector<Json> answered;
  for (const size_t row : rows) {
    right.push_back(given(row));
    answered.push_back(predicted(row));
  }
  return task->scorer(right, answered);
}

std::unique_ptr<Scorer> RunResults::scorer() const {
  std::vector<size_t> all(rows());
  std::iota(all.begin(), all.end(), 0);
  return scorer(all);
}

Config RunResults::config() const { return config_of_rows(*this); }

fs::path RunResults::source_file() const {
  const Config config = config_of_rows(*this);
  const Json file = config.value(option_of_rows(set, config));
  return file.is_string() ? file.get<std::string>() : "";
}

Table RunResults::read_source() const {
  const Config config = config_of_rows(*this);
  ReadOptions read = read_options_of(config);
  read.for_validation = &option_of_rows(set, config) != &options::train;
  read.for_test = &option_of_rows(set, config) == &options::test;
  const auto open = [](const fs::path& file, const ReadOptions& how) {
    return open_table(file, how, [](const Progress&) {});
  };
  Source source{open(source_file(), read), {}, {}, {}};
  // Labelled rows of the pool are numbered after the training file's.
  const auto is_of_pool = [&](size_t row) { return source_row(row) >= source.table.rows(); };
  if (rows() > 0 && is_of_pool(rows() - 1) && config.has(options::pool)) {
    Findings said_before;
    source.columns = choose_text_columns(source.table, config);
    append_pool(source, config, open, said_before);
  }
  return source.table;
}

size_t RunResults::source_row(size_t row) const {
  return static_cast<size_t>(parse_integer(table.cell(row, row_column)).value_or(0));
}

void write_predictions(const fs::path& path, const Dataset& dataset, const Ragged<float>& logits) {
  const Task& task = *dataset.task;
  AtomicFile file(path);
  const auto write_line = [&](std::vector<std::string> cells, const std::vector<std::string>& answer,
                              std::optional<std::string_view> pair) {
    cells.insert(cells.end(), answer.begin(), answer.end());
    if (pair) cells.emplace_back(*pair);
    file.append(csv_line(cells));
  };
  const auto* ranked = ability<HasRejectedAnswers>(task);
  std::vector<std::string> own_columns = task.prediction_columns();
  if (ranked != nullptr) own_columns.emplace_back(HasRejectedAnswers::column);
  write_line({"row", "text", "label"}, own_columns,
             dataset.sources[0].columns.pair ? std::optional("text_pair") : std::nullopt);
  for (int64_t i = 0; i < logits.rows(); ++i) {
    const RowRef ref = dataset.validation[i];
    std::vector<std::string> own_cells = task.prediction_cells(logits[i]);
    if (ranked != nullptr) own_cells.push_back(ranked->rejected(dataset.target(ref)));
    write_line(
        {std::to_string(dataset.row(ref)), std::string(dataset.text(ref)), as_cell(task.given(dataset.target(ref)))},
        own_cells, dataset.pair(ref));
  }
  file.commit();
}

}  // namespace fettle
