#include "core/tasks/classification/outputs/predictions.h"

#include <algorithm>
#include <cmath>

#include "core/metrics/confusion_counts.h"
#include "core/metrics/log_sum_exp.h"
#include "core/tasks/classification/outputs/scorers.h"

namespace fettle::classification {
namespace {

float sigmoid(float logit) { return static_cast<float>(1 / (1 + std::exp(-static_cast<double>(logit)))); }

/// Halfway between the last score that counts and the first that does not. `positives` are the rows with the label.
double best_threshold(const Ragged<float>& logits, size_t label, const std::vector<int64_t>& positives) {
  if (positives.empty()) return positive_from;
  std::vector<std::pair<double, bool>> scored;
  for (int64_t row = 0; row < logits.rows(); ++row) scored.emplace_back(sigmoid(logits[row][label]), false);
  for (const int64_t row : positives) scored[row].second = true;
  std::sort(scored.begin(), scored.end());
  ConfusionCounts counts{.actual = static_cast<double>(positives.size())};
  double threshold = positive_from;
  double best = 0;
  for (size_t i = scored.size(); i-- > 0;) {
    counts.predicted += 1;
    counts.hits += scored[i].second ? 1 : 0;
    const double below = i > 0 ? scored[i - 1].first : 0;
    if (below < scored[i].first && counts.f1() > best) {
      best = counts.f1();
      threshold = (scored[i].first + below) / 2;
    }
  }
  return threshold;
}

}  // namespace

std::vector<float> scores_of(ProblemType type, std::span<const float> logits) {
  std::vector<float> scores(logits.begin(), logits.end());
  if (type == ProblemType::regression) return scores;
  const double total = log_sum_exp(logits);
  for (float& score : scores)
    score = type == ProblemType::multi_label ? sigmoid(score) : static_cast<float>(std::exp(score - total));
  return scores;
}

size_t best_of(std::span<const float> scores) {
  return std::max_element(scores.begin(), scores.end()) - scores.begin();
}

size_t best_class(std::span<const float> scores, std::span<const double> thresholds) {
  if (thresholds.empty()) return best_of(scores);
  const auto standing = [&](size_t label) {
    const int rank = thresholds[label] <= 0 ? 0 : (scores[label] >= thresholds[label] ? 1 : -1);
    return std::pair(rank, scores[label]);
  };
  size_t best = 0;
  for (size_t label = 1; label < scores.size(); ++label) best = standing(label) > standing(best) ? label : best;
  return best;
}

double loss_of(ProblemType type, std::span<const float> logits, const Target& target) {
  if (type == ProblemType::single_label) return log_sum_exp(logits) - logits[target.outputs[0]];
  double sum = 0;
  for (const float logit : logits) sum += log_sum_exp(std::array{0.0F, logit});
  for (size_t i = 0; i < target.outputs.size(); ++i) sum -= double{target.value(i)} * logits[target.outputs[i]];
  return sum / static_cast<double>(logits.size());
}

std::vector<int32_t> predicted_labels(ProblemType type, std::span<const float> logits,
                                      std::span<const double> thresholds) {
  if (type == ProblemType::single_label)
    return {
        static_cast<int32_t>(thresholds.empty() ? best_of(logits) : best_class(scores_of(type, logits), thresholds))};
  std::vector<int32_t> labels;
  for (int32_t label = 0; label < std::ssize(logits); ++label) {
    if (sigmoid(logits[label]) >= (thresholds.empty() ? positive_from : thresholds[label])) labels.push_back(label);
  }
  return labels;
}

std::unique_ptr<Scorer> Predictions::scorer(std::span<const double> thresholds) const {
  if (type == ProblemType::regression) {
    std::vector<float> given;
    for (int64_t row = 0; row < logits.rows(); ++row)
      std::ranges::copy(Target(targets[row]).dense(outputs()), std::back_inserter(given));
    return std::make_unique<RegressionScorer>(outputs(), given, logits.values);
  }
  std::vector<double> losses;
  for (int64_t row = 0; row < logits.rows(); ++row) losses.push_back(loss_of(type, logits[row], Target(targets[row])));
  auto labels = std::make_unique<LabelScorer>(outputs(), type == ProblemType::single_label, std::move(losses));
  for (int64_t row = 0; row < logits.rows(); ++row)
    labels->add_row(Target(targets[row]).positives(), predicted_labels(type, logits[row], thresholds));
  return labels;
}

Json Predictions::evaluate() const {
  Json fields = {{"metrics", scorer()->measure()}};
  if (type != ProblemType::multi_label) return fields;
  std::vector<std::vector<int64_t>> positives(outputs());
  for (int64_t row = 0; row < logits.rows(); ++row) {
    for (const int32_t label : Target(targets[row]).positives()) positives[label].push_back(row);
  }
  std::vector<double> thresholds;
  for (size_t label = 0; label < outputs(); ++label)
    thresholds.push_back(best_threshold(logits, label, positives[label]));
  fields.update({{"tuned_metrics", scorer(thresholds)->measure()}, {"thresholds", thresholds}});
  return fields;
}

}  // namespace fettle::classification
