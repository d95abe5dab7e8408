#pragma once

#include "core/metrics/confusion_counts.h"
#include "core/metrics/scorer.h"

/// 95 % intervals that hold for few rows too, and for rows that are all right. `docs/scores.md` gives the method.
namespace fettle {

struct Interval {
  double low;
  double high;
};

/// Wilson's interval for a share, of a number of trials that need not be whole.
Interval wilson_interval(double share, double trials);

/// `[low, high]` for one label's `precision`, `recall` and `f1`. One that no row stands behind is null.
Json label_intervals(const ConfusionCounts& counts);

/// `{ metric: [low, high] }` for every metric that the scorer measures. With a single row only shares have one. It
/// measures at most `most_measurements` times, and fewer for a large input. The same scorer always gives the same
/// result.
Json intervals_of(const Scorer& scorer, size_t most_measurements = 200);

}  // namespace fettle
