#pragma once

#include "core/examples/ragged.h"
#include "core/metrics/confusion_counts.h"
#include "core/metrics/scorer.h"

namespace fettle::classification {

/// The metrics of scikit-learn with `zero_division=0`, from the labels that each row has and is given.
class LabelScorer : public Scorer {
 public:
  /// With `exclusive`, a row has exactly one label. `losses` are per row, or empty for no `loss`.
  LabelScorer(size_t labels, bool exclusive, std::vector<double> losses = {})
      : labels_(labels), exclusive_(exclusive), losses_(std::move(losses)) {}

  /// Both in ascending order, with no repeats.
  void add_row(std::vector<int32_t> given, std::vector<int32_t> predicted);

  size_t rows() const override { return given_.rows(); }
  size_t cost() const override { return rows() + labels_ + given_.values.size() + predicted_.values.size(); }
  Json measure_weighted(std::span<const double> weights) const override;
  Trials trials(std::string_view metric) const override;

  /// One for each label, and for a lone label another for not having it.
  std::vector<ConfusionCounts> count_labels(std::span<const double> weights) const;

 private:
  /// scikit-learn reads a lone label as two classes: having it, and not having it.
  bool is_binary() const { return labels_ == 1 && !exclusive_; }

  size_t labels_;
  bool exclusive_;
  std::vector<double> losses_;
  Ragged<int32_t> given_;
  Ragged<int32_t> predicted_;
  Ragged<int32_t> hits_;
};

/// Errors as scikit-learn has them, and SciPy's correlations as a mean over the outputs. The loss is the squared error.
class RegressionScorer : public Scorer {
 public:
  /// Both are [rows, outputs].
  RegressionScorer(size_t outputs, std::span<const float> given, std::span<const float> predicted);

  size_t rows() const override { return given_.at(0).values.size(); }
  size_t cost() const override { return 8 * rows() * given_.size(); }
  Json measure_weighted(std::span<const double> weights) const override;

 private:
  struct Column {
    Column(std::span<const float> table, size_t width, size_t index);
    /// Equal values share the mean of their ranks, and a row takes as many places as it has weight.
    std::vector<double> ranks(std::span<const double> weights) const;

    std::vector<double> values;
    std::vector<size_t> order;  ///< Ascending.
  };

  std::vector<Column> given_;
  std::vector<Column> predicted_;
};

}  // namespace fettle::classification
