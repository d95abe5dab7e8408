#include "core/metrics/metrics.h"

#include <algorithm>

#include "core/base/translation.h"

namespace fettle {

std::span<const Metric> all_metrics() {
  using enum Prominence;
  static constexpr std::array metrics = {
      Metric{
          .name = "loss", .label = TR("Loss"), .prominence = usual, .lower_is_better = true, .range = Range::positive},
      Metric{.name = "accuracy",
             .label = TR("Accuracy"),
             .prominence = headline,
             .is_compared = true,
             .is_percentage = true},
      Metric{
          .name = "precision_weighted", .label = TR("Weighted precision"), .prominence = minor, .range = Range::share},
      Metric{.name = "recall_weighted", .label = TR("Weighted recall"), .prominence = minor, .range = Range::share},
      Metric{.name = "f1_weighted", .label = TR("Weighted F1"), .prominence = minor, .range = Range::share},
      Metric{
          .name = "f1_macro", .label = TR("Macro F1"), .prominence = score, .is_compared = true, .range = Range::share},
      Metric{
          .name = "f1_micro", .label = TR("Micro F1"), .prominence = usual, .is_compared = true, .range = Range::share},
      Metric{.name = "mse",
             .label = TR("Mean squared error"),
             .prominence = minor,
             .lower_is_better = true,
             .is_compared = true,
             .range = Range::positive},
      Metric{.name = "mae",
             .label = TR("Mean error"),
             .prominence = usual,
             .lower_is_better = true,
             .is_compared = true,
             .range = Range::positive},
      Metric{.name = "pearson", .label = "Pearson", .prominence = score, .range = Range::correlation},
      Metric{.name = "spearman", .label = "Spearman", .prominence = headline, .range = Range::correlation},
      Metric{.name = "f1", .label = "F1", .prominence = score, .is_compared = true, .range = Range::share},
      Metric{.name = "precision",
             .label = TR("Precision"),
             .prominence = headline,
             .is_compared = true,
             .range = Range::share},
      Metric{
          .name = "recall", .label = TR("Recall"), .prominence = headline, .is_compared = true, .range = Range::share},
      Metric{.name = "exact_match", .label = TR("Exact match"), .prominence = usual, .is_percentage = true},
      Metric{.name = "reward_accuracy",
             .label = TR("Reward accuracy"),
             .prominence = score,
             .is_compared = true,
             .is_percentage = true},
      Metric{.name = "reward_margin", .label = TR("Reward margin"), .prominence = headline, .is_compared = true},
      Metric{.name = "ndcg_10", .label = "nDCG@10", .prominence = score, .is_compared = true, .range = Range::share},
      Metric{.name = "mrr_10", .label = "MRR@10", .prominence = usual, .is_compared = true, .range = Range::share},
      Metric{.name = "recall_10",
             .label = TR("Recall@10"),
             .prominence = headline,
             .is_compared = true,
             .is_percentage = true},
      Metric{.name = "perplexity",
             .label = TR("Perplexity"),
             .prominence = score,
             .lower_is_better = true,
             .is_compared = true,
             .range = Range::positive,
             .least = 1},
      Metric{.name = "token_accuracy",
             .label = TR("Token accuracy"),
             .prominence = headline,
             .is_compared = true,
             .is_percentage = true}};
  return metrics;
}

const Metric* find_metric(std::string_view name) {
  const auto metrics = all_metrics();
  const auto found =
      std::find_if(metrics.begin(), metrics.end(), [&](const Metric& each) { return name == each.name; });
  return found == metrics.end() ? nullptr : &*found;
}

std::array<std::string, 2> leading_metrics(const std::function<bool(const Metric&)>& test) {
  std::vector<std::string> names;
  for (const Metric& metric : all_metrics()) {
    if (test(metric)) names.emplace_back(metric.name);
  }
  if (names.size() >= 2) return {names[0], names[1]};
  return leading_metrics([](const Metric& metric) { return metric.prominence <= Prominence::headline; });
}

bool is_better(const Json& metrics, const Json& other, const std::string& metric) {
  if (metrics.at(metric) == other.at(metric)) return metrics.at("loss") < other.at("loss");
  return (metrics.at(metric) < other.at(metric)) == find_metric(metric)->lower_is_better;
}

}  // namespace fettle
