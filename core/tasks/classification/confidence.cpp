// How far a classifier's scores can be taken as probabilities.

#include <cmath>

#include "core/tasks/classification/classification.h"
#include "core/tasks/classification/outputs/predictions.h"
#include "core/tasks/classification/scored_rows.h"

namespace fettle::classification {
namespace {

std::vector<float> divided(std::span<const float> logits, double temperature) {
  std::vector<float> scaled;
  for (const float logit : logits) scaled.push_back(static_cast<float>(logit / temperature));
  return scaled;
}

/// By golden sections, for a function with one valley.
double lowest_point(const std::function<double(double)>& function, double low, double high) {
  constexpr double golden = 0.6180339887498949;
  double inner = high - golden * (high - low);
  double at_inner = function(inner);
  while (std::abs(high - low) > 1e-4) {
    const double other = low + golden * (high - low);
    if (const double at_other = function(other); at_other < at_inner) {
      low = std::exchange(inner, other);
      at_inner = at_other;
    } else {
      high = std::exchange(low, other);  // The ends swap, so that `inner` stays the one nearer to `low`.
    }
  }
  return inner;
}

}  // namespace

std::vector<float> Classification::shown_scores(std::span<const float> outputs) const {
  if (!can_calibrate() || !adjustments_.temperature) return scores_of(type(), outputs);
  return scores_of(type(), divided(outputs, *adjustments_.temperature));
}

std::optional<Certainty> Classification::certainty(std::span<const float> outputs) const {
  if (!can_calibrate()) return std::nullopt;
  const std::vector<float> scores = shown_scores(outputs);
  const std::vector<int32_t> chosen = predicted_labels(type(), outputs, adjustments_.thresholds);
  double confidence = type() == ProblemType::single_label ? scores[chosen[0]] : 1;
  for (int32_t label = 0; type() == ProblemType::multi_label && label < std::ssize(scores); ++label)
    confidence *= std::ranges::binary_search(chosen, label) ? scores[label] : 1 - scores[label];
  return Certainty{confidence, !(confidence >= adjustments_.cutoff.value_or(0.5))};  // NaN is unsure too.
}

TaskPointer Classification::adjusted(const Adjustments& adjustments) const {
  return std::make_shared<Classification>(scheme_, adjustments);
}

double Classification::neutral_threshold() const { return type() == ProblemType::multi_label ? positive_from : 0; }

double Classification::fit_temperature(const ExampleStore& targets, const Ragged<float>& outputs) const {
  constexpr int64_t most_values = 500'000;
  // Of the temperature's logarithm, as a prior. Without one, rows that are all right would drive it to zero.
  constexpr double deviation = 1.5;
  const int64_t stride = 1 + std::ssize(outputs.values) / most_values;
  const double decisions = type() == ProblemType::multi_label ? static_cast<double>(labels().size()) : 1;
  const auto loss = [&](double logarithm) {
    double sum = std::pow(logarithm / deviation, 2) / 2;
    for (int64_t row = 0; row < outputs.rows(); row += stride)
      sum += decisions * loss_of(type(), divided(outputs[row], std::exp(logarithm)), Target(targets[row]));
    return sum;
  };
  return std::exp(lowest_point(loss, -2 * deviation, 2 * deviation));
}

// A decision is the highest score of a row, or among several labels each score.
std::vector<ReliabilityBin> Classification::reliability(const ExampleStore& targets,
                                                        const Ragged<float>& outputs) const {
  std::vector<ReliabilityBin> bins(10);
  for (int64_t row = 0; row < outputs.rows(); ++row) {
    const std::vector<float> scores = shown_scores(outputs[row]);
    const std::vector<int32_t> given = Target(targets[row]).positives();
    const auto add = [&](size_t label) {
      ReliabilityBin& bin = bins[static_cast<size_t>(std::fmin(10 * scores[label], 9.F))];
      bin.count += 1;
      bin.confidence += (scores[label] - bin.confidence) / bin.count;
      bin.correct +=
          ((std::ranges::binary_search(given, static_cast<int32_t>(label)) ? 1 : 0) - bin.correct) / bin.count;
    };
    if (type() == ProblemType::single_label) add(best_of(outputs[row]));
    for (size_t label = 0; type() == ProblemType::multi_label && label < scores.size(); ++label) add(label);
  }
  std::erase_if(bins, [](const ReliabilityBin& bin) { return bin.count == 0; });
  return bins;
}

std::pair<ExampleStore, Ragged<float>> Classification::restore(const RunResults& results) const {
  const ScoredRows stored(results);
  Ragged<int32_t> given;
  Ragged<float> logits;
  for (size_t row = 0; row < stored.rows(); ++row) {
    for (size_t label = 0; label < stored.outputs(); ++label) {
      if (stored.target(row, label) > 0) given.values.push_back(static_cast<int32_t>(label));
      const double score = std::clamp<double>(stored.score(row, label), 1e-38, 1 - 1e-8);
      logits.values.push_back(
          static_cast<float>(std::log(type() == ProblemType::multi_label ? score / (1 - score) : score)));
    }
    given.end_row();
    logits.end_row();
  }
  ExampleStore targets;
  targets.add(Target::outputs_array, std::move(given));
  return {std::move(targets), std::move(logits)};
}

}  // namespace fettle::classification
