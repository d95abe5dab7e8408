#pragma once

#include "core/tables/read_table.h"
#include "core/tasks/task.h"

namespace fettle {

/// One of a source's used rows.
struct RowRef {
  size_t source;
  size_t index;  ///< Into the source's `rows`.
};

/// The data of a run: read, labelled, sampled and split.
struct Dataset {
  std::vector<Source> sources;  ///< The training file, then the validation file if there is one.
  TaskPointer task;             ///< Null until the labels have been read.
  std::vector<RowRef> train;
  std::vector<RowRef> validation;
  /// Null without `data.test`. It is kept apart, so that it can decide nothing: that file is its only source, and the
  /// rows are its `validation`.
  std::shared_ptr<const Dataset> test = {};

  /// Counts the file's data rows from 0.
  size_t row(RowRef ref) const { return sources[ref.source].rows[ref.index]; }
  std::string_view text(RowRef ref) const { return sources[ref.source].text(row(ref)); }
  std::optional<std::string_view> pair(RowRef ref) const { return sources[ref.source].pair(row(ref)); }
  Example target(RowRef ref) const { return sources[ref.source].targets[static_cast<int64_t>(ref.index)]; }
  ExampleStore targets(const std::vector<RowRef>& refs) const;

  /// The training rows and then the validation rows, which is the order of a job's examples.
  std::vector<RowRef> used_rows() const;

  /// Calls `visit` with the number of each label that a row has.
  void for_each_label(RowRef ref, const std::function<void(size_t)>& visit) const {
    task->for_each_label(target(ref), visit);
  }
  /// For each label, how many of these rows have it.
  std::vector<int64_t> label_counts(const std::vector<RowRef>& refs) const;
};

/// What a dataset is made from, besides the config.
struct DatasetInputs {
  Edits edits;
  std::function<Table(const fs::path&, const ReadOptions&)> read;
  std::vector<std::string> known_order = {};  ///< See `TaskType::read`.
};

/// Adds warnings to `found`, and throws with the errors. What was read until then stays in `dataset`.
void fill_dataset(Dataset& dataset, const Config& config, const DatasetInputs& inputs, Findings& found);
/// The same, from the files that the config names.
Dataset load_dataset(
    const Config& config, const std::vector<std::string>& known_order, Findings& found,
    const OnProgress& on_progress = [](const Progress&) {});

/// For each source, its table's rows that pass `test`, in order. It is given each used row with its place among the
/// training rows and then the validation rows.
std::vector<std::vector<size_t>> rows_by_source(const Dataset& dataset,
                                                const std::function<bool(RowRef, int64_t)>& test);
/// `is_cut` is such a test.
Findings review_truncation(const Dataset& dataset, int64_t max_length,
                           const std::function<bool(RowRef, int64_t)>& is_cut);

}  // namespace fettle
