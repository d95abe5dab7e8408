#pragma once

#include "core/base/progress.h"
#include "core/results/row_groups.h"
#include "core/tasks/run_results.h"

/// Where a model fails: its scores on groups of the scored rows.
namespace fettle {

struct Slice {
  RowGroup group;
  Scores scores;
  double value;   ///< Of the metric that orders the slices.
  bool is_worse;  ///< Its whole interval is on the bad side of the value for all rows.
};

/// One way of dividing the rows.
struct Slicing {
  enum class Kind { column, length, cut };

  Kind kind;
  std::string name;           ///< A column's, or else a phrase that is marked for translation.
  std::vector<Slice> slices;  ///< Worst first.
};

struct SliceRequest {
  /// Columns, `length` and `cut`. Left empty, it is all that divide the rows, but for the text, the labels and ids.
  std::vector<std::string> by = {};
  std::string metric = {};
};

struct SlicedResults {
  /// Reads the data file again for its other columns, and the model's tokenizer.
  static SlicedResults of(const RunResults& results, const SliceRequest& request, const OnProgress& on_progress);
  Json to_json() const;

  std::string metric;
  Scores overall;
  std::vector<Slicing> slicings;  ///< First the one whose worst slice is most surely bad.
  Findings findings;
};

/// The metric that suits groups of any size and any mix of labels.
std::string slicing_metric(const RunResults& results);

/// Those of `rows` whose answer is not the given one, by `metric` worst first.
std::vector<size_t> wrong_rows(const RunResults& results, const std::vector<size_t>& rows, const std::string& metric);

/// An answer on one line, for people.
std::string answer_in_words(const Json& answer);
/// The same for one of a row's answers, which may refer to its text.
std::string answer_in_words(const RunResults& results, size_t row, const Json& answer);

}  // namespace fettle
