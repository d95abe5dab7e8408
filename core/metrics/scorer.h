#pragma once

#include <span>
#include <vector>

#include "core/base/json.h"

namespace fettle {

/// A model's answers to some rows, ready to be measured. This is the one definition of a task's metrics: a summary
/// counts every row once, and a bootstrap counts each as often as it was drawn.
class Scorer {
 public:
  virtual ~Scorer() = default;

  virtual size_t rows() const = 0;
  /// About how many values one measurement reads.
  virtual size_t cost() const = 0;
  /// The metrics by name, with a weight for each row.
  virtual Json measure_weighted(std::span<const double> weights) const = 0;

  /// For a metric that is a share: the most independent trials that it can rest on.
  struct Trials {
    double count;
    bool exact = false;  ///< It is the plain share of that many.
  };
  virtual Trials trials(std::string_view /*metric*/) const { return {static_cast<double>(rows())}; }

  Json measure() const { return measure_weighted(std::vector<double>(rows(), 1)); }
};

}  // namespace fettle
