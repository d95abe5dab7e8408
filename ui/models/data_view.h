#pragma once

#include "core/inspect/label_pairs.h"
#include "ui/models/label_edits.h"

namespace fettle::ui {

/// The draft's data at one moment, as a run would read it, or as far as it could be read. It never changes, so any
/// thread may look at it.
struct DataView {
  DataView(const Config& config, const DatasetInputs& inputs);

  bool has_columns() const { return !dataset.sources.empty() && !dataset.sources.back().columns.labels.empty(); }
  /// Its rows are queries.
  bool searches() const;
  /// Its rows have no labels, but a text to write or to find.
  bool has_texts_as_answers() const { return writes() != Writes::nothing || searches(); }
  Writes writes() const { return dataset.task ? dataset.task->traits().writes : Writes::nothing; }
  const Source& source(RowId id) const { return dataset.sources[id.source]; }
  /// Nothing for a row that is not used.
  std::optional<RowRef> ref(RowId id) const;
  bool is_held_out(RowId id) const { return id.source > 0 || (id.row < held_out_.size() && held_out_[id.row]); }
  /// As training sees it; for a row that is not used, as the file has it.
  std::string label_of(RowId id) const;
  bool has_label(RowId id, size_t label) const;
  /// The rows that a finding is about.
  std::vector<RowId> rows_of(const Finding& finding) const;

  Dataset dataset;
  bool whole = false;  ///< It has no error, so labels and splits are known.
  Findings findings;
  std::vector<int64_t> train_counts;
  std::vector<int64_t> validation_counts;
  std::vector<LabelPair> pairs;

 private:
  std::vector<bool> held_out_;
};

}  // namespace fettle::ui
