#pragma once

#include "core/metrics/scorer.h"

namespace fettle {

/// Resampling fewer rows than this understates what chance can do.
inline constexpr size_t fewest_judged_rows = 20;

/// How one metric differs between two models on the same rows.
struct Difference {
  std::string metric;
  double from;
  double to;
  double low;  ///< With `high`, the middle 95 % of `to - from` over resamplings of the rows.
  double high;
};

/// A paired bootstrap, for the metrics that are compared and for `also`. The same scorers always give the same result.
std::vector<Difference> paired_bootstrap(const Scorer& from, const Scorer& to, std::string_view also = {});

}  // namespace fettle
