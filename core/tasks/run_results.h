#pragma once

#include "core/metrics/scores.h"
#include "core/runs/run_folder.h"
#include "core/tasks/task.h"

namespace fettle {

/// Where the results of one set of rows lie.
struct ScoredSet {
  enum class Kind { validation, test, file };

  /// A run's validation rows, its test rows if they were scored, and the files under its `evaluations/`, oldest first.
  static std::vector<ScoredSet> all_of(const RunFolder& run);
  /// The evaluations among a folder's folders, oldest first.
  static std::vector<ScoredSet> files_in(const fs::path& parent);
  /// Whether `fettle evaluate` wrote this folder.
  static bool is_evaluation(const fs::path& folder);

  fs::path summary() const { return folder / "summary.json"; }
  fs::path predictions() const { return folder / (kind == Kind::test ? "test_predictions.csv" : "predictions.csv"); }
  /// What a chat model has generated for the rows, or for some. It may be absent.
  fs::path answers() const { return folder / (kind == Kind::test ? "test_answers.jsonl" : "answers.jsonl"); }
  Scores::Keys keys() const;

  bool operator==(const ScoredSet&) const = default;

  Kind kind = Kind::validation;
  fs::path folder;  ///< A run's, or for a file the one that `fettle evaluate --out` wrote.
};

/// What a model said of each row of a scored set.
struct RunResults {
  /// The columns that every task has. Its own follow, and any second text comes last.
  enum Column : size_t { row_column, text_column, given_column, predicted_column, common_columns };

  /// Throws if there are none.
  static RunResults load(const ScoredSet& set);
  /// The validation rows.
  static RunResults load(const RunFolder& run) { return load(ScoredSet{ScoredSet::Kind::validation, run.path()}); }

  size_t rows() const { return table.rows(); }
  std::string_view text(size_t row) const { return table.cell(row, text_column); }
  /// Empty if there is none.
  std::string_view pair(size_t row) const;
  Json given(size_t row) const { return task->answer_in(table.cell(row, given_column)); }
  Json predicted(size_t row) const { return task->prediction_in(table, row, predicted_column); }

  /// As they were stored. A run from an earlier release has neither intervals nor baselines.
  Scores scores() const { return Scores::in(summary, set.keys()); }
  /// Of some rows, or of all. It measures every metric that needs only the answers.
  std::unique_ptr<Scorer> scorer(const std::vector<size_t>& rows) const;
  std::unique_ptr<Scorer> scorer() const;

  /// What names the rows' file and its columns. It reads a file.
  Config config() const;
  /// The data file that the rows came from. It reads the run's config.
  fs::path source_file() const;
  /// That file, read as it was when it was scored. It may have changed since, so compare the texts.
  Table read_source() const;
  /// Counts that table's rows from 0.
  size_t source_row(size_t row) const;

  ScoredSet set;
  Json summary;
  TaskPointer task;
  Table table;
};

/// Writes the file that `RunResults` reads, for the validation rows of `dataset`.
void write_predictions(const fs::path& path, const Dataset& dataset, const Ragged<float>& logits);

}  // namespace fettle
