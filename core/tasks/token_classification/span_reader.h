#pragma once

#include "core/data/edits.h"
#include "core/tasks/token_classification/offsets.h"
#include "core/tasks/token_classification/row_faults.h"
#include "core/tasks/token_classification/tag_lists.h"
#include "core/tasks/token_classification/word_cells.h"

namespace fettle::token_classification {

/// Turns one source's tags, spans and edits into spans that a model can learn, and notes what is wrong with them.
class SpanReader {
 public:
  /// The source must have its texts already.
  SpanReader(const Source& source, const Config& request, Findings& found);

  /// Numbers must be named before any row is read.
  std::vector<TagLists>& tag_lists() { return tags_; }
  RowFaults& faults() { return faults_; }

  /// In bytes and in order, with no overlap. Nothing for a row that cannot be used. Rows must come in order.
  std::optional<std::vector<WrittenSpan>> read(size_t row, const Edits& edits, const LabelNames& names);

 private:
  void survey_spans();
  void choose_counting(const Config& request, Findings& found);
  /// Of the words in the row's list. None if it has no list, or the text lacks them.
  std::vector<WordPlace> listed_places(size_t row) const;
  std::optional<std::vector<WordPlace>> word_places(size_t row, size_t tags);
  bool add_tagged(size_t row, const TagLists& tags, size_t column, std::vector<WrittenSpan>& spans);
  bool add_written(size_t row, size_t column, std::vector<WrittenSpan>& spans);
  bool refuse_cell(size_t row, size_t column);
  /// Takes outer spaces off. False if nothing is left of it.
  bool tidy(size_t row, WrittenSpan& span, const WrittenSpan& as_written);
  std::vector<WrittenSpan> without_overlaps(size_t row, std::vector<WrittenSpan> spans);

  const Source& source_;
  RowFaults faults_;
  std::vector<size_t> span_columns_;
  std::vector<size_t> tag_columns_;
  std::vector<TagLists> tags_;
  std::optional<size_t> word_lists_;  ///< Where the texts are another column.
  const Counting* counting_ = countings.data();
  bool is_counting_given_ = false;
  bool counts_words_ = false;
  bool includes_last_word_ = false;  ///< Where offsets count words.
  bool has_tags_for_types_ = false;  ///< Spans are labelled B-PER and I-PER.
};

}  // namespace fettle::token_classification
