#pragma once

#include <map>

#include "core/metrics/confusion_counts.h"
#include "core/tasks/classification/scored_rows.h"

/// A closer look at where a model is right and wrong.
namespace fettle::classification {

std::vector<ConfusionCounts> count_by_label(const ScoredRows& results);
/// If the label were given from this score up.
ConfusionCounts counts_at(const ScoredRows& results, size_t label, double threshold);

/// Given class and predicted class → the rows.
using Confusions = std::map<std::pair<size_t, size_t>, std::vector<size_t>>;
Confusions confusions_of(const ScoredRows& results);

struct ThresholdPoint {
  double threshold;
  double precision;
  double recall;
};

/// At 1,001 even thresholds from 0 to 1. Both values move in jumps, so a line through fewer points would mislead.
std::vector<ThresholdPoint> precision_recall(const ScoredRows& results, size_t label);

/// The rows that the model gets wrong, with how wrong, worst first.
std::vector<std::pair<size_t, double>> mistakes_of(const ScoredRows& results);

}  // namespace fettle::classification
