#include "core/tasks/classification/analysis.h"

namespace fettle::classification {

std::vector<ConfusionCounts> count_by_label(const ScoredRows& results) {
  std::vector<ConfusionCounts> label_counts(results.outputs());
  for (size_t row = 0; row < results.rows(); ++row) {
    const size_t best = results.predicted_class(row);
    for (size_t label = 0; label < label_counts.size(); ++label)
      label_counts[label].count(results.type == ProblemType::single_label ? label == best : results.says(row, label),
                                results.target(row, label) > 0);
  }
  return label_counts;
}

ConfusionCounts counts_at(const ScoredRows& results, size_t label, double threshold) {
  ConfusionCounts confusion;
  for (size_t row = 0; row < results.rows(); ++row)
    confusion.count(results.score(row, label) >= threshold, results.target(row, label) > 0);
  return confusion;
}

Confusions confusions_of(const ScoredRows& results) {
  Confusions confusions;
  for (size_t row = 0; row < results.rows(); ++row)
    confusions[{results.given_class(row), results.predicted_class(row)}].push_back(row);
  return confusions;
}

std::vector<ThresholdPoint> precision_recall(const ScoredRows& results, size_t label) {
  std::vector<std::pair<float, bool>> scored;
  for (size_t row = 0; row < results.rows(); ++row)
    scored.emplace_back(results.score(row, label), results.target(row, label) > 0);
  std::sort(scored.begin(), scored.end());
  ConfusionCounts confusion = counts_at(results, label, 0);
  std::vector<ThresholdPoint> points;
  constexpr int intervals = 1000;
  auto next = scored.begin();
  for (int i = 0; i <= intervals; ++i) {
    const double threshold = static_cast<double>(i) / intervals;
    for (; next != scored.end() && next->first < threshold; ++next) {
      confusion.predicted -= 1;
      confusion.hits -= next->second ? 1 : 0;
    }
    points.push_back({threshold, confusion.precision(), confusion.recall()});
  }
  return points;
}

std::vector<std::pair<size_t, double>> mistakes_of(const ScoredRows& results) {
  std::vector<std::pair<size_t, double>> mistakes;
  for (size_t row = 0; row < results.rows(); ++row) {
    double worst = 0;
    for (size_t i = 0; i < results.outputs(); ++i)
      worst = std::max<double>(worst, std::abs(results.score(row, i) - results.target(row, i)));
    const bool wrong = results.type == ProblemType::single_label
                           ? results.given_class(row) != results.predicted_class(row)
                           : results.type == ProblemType::regression || worst > 0.5;
    if (wrong) mistakes.emplace_back(row, worst);
  }
  std::stable_sort(mistakes.begin(), mistakes.end(), [](const auto& a, const auto& b) { return a.second > b.second; });
  return mistakes;
}

}  // namespace fettle::classification
