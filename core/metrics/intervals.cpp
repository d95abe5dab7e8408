#include "core/metrics/intervals.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numeric>
#include <optional>

#include "core/base/random.h"
#include "core/metrics/metrics.h"

namespace fettle {
namespace {

constexpr double normal_quantile = 1.959963984540054;

/// The 97.5th percentile of Student's t, by Fisher's expansion. That is too low for the fewest degrees of freedom.
double t_quantile(double freedom) {
  if (freedom < 2.5) return freedom < 1.5 ? 12.706 : 4.303;
  constexpr std::array terms = {normal_quantile, 2.372271, 2.822499, 2.555850, 1.589534};
  return std::accumulate(terms.rbegin(), terms.rend(), 0.0,
                         [&](double sum, double term) { return sum / freedom + term; });
}

/// What a metric's values without each group of rows say about its value on all of them.
struct Jackknife {
  Jackknife(double value, const std::vector<double>& replicates) {
    const auto groups = static_cast<double>(replicates.size());
    const double mean = std::accumulate(replicates.begin(), replicates.end(), 0.0) / groups;
    double squares = 0;
    double fourths = 0;
    for (const double replicate : replicates) {
      squares += std::pow(replicate - mean, 2);
      fourths += std::pow(replicate - mean, 4);
    }
    error = std::sqrt(squares * (groups - 1) / groups);
    bias = (groups - 1) * (mean - value);
    // Satterthwaite's: where a few rows make most of the spread, the error is itself less sure.
    const double kurtosis = fourths > 0 ? groups * fourths / (squares * squares) : 0;
    freedom = std::min(groups - 1, 2 * groups / std::max(kurtosis - 1, 1.0));
  }

  double margin() const { return t_quantile(freedom) * error; }

  double error;
  double bias;
  double freedom;
};

/// Wilson's interval for as many trials as would give a plain share the same error.
Interval share_interval(double value, const std::vector<double>& replicates, double most_trials, size_t rows) {
  const Jackknife spread(value, replicates);
  const double unsure =
      replicates.size() < rows ? t_quantile(static_cast<double>(replicates.size() - 1)) : normal_quantile;
  const double variance = std::pow(spread.error * unsure / normal_quantile, 2);
  const double matching =
      variance > 1e-20 && value * (1 - value) > 0 ? value * (1 - value) / variance : static_cast<double>(rows);
  const double trials = std::max(std::min(matching, most_trials), 1.0);
  // Macro F1 comes out low where labels have few rows each, and there the jackknife sees only part of that.
  constexpr double bias_allowance = 1.5;
  const Interval plain = wilson_interval(value, trials);
  const Interval unbiased = wilson_interval(std::clamp(value - bias_allowance * spread.bias, 0.0, 1.0), trials);
  return {std::min(plain.low, unbiased.low), std::max(plain.high, unbiased.high)};
}

/// On Fisher's scale, and never narrower than for normal data.
Interval correlation_interval(double value, std::vector<double> replicates, size_t rows) {
  if (rows <= 3) return {-1, 1};
  const auto fisher = [](double r) { return std::atanh(std::clamp(r, -0.9999, 0.9999)); };
  std::ranges::transform(replicates, replicates.begin(), fisher);
  const double margin = std::max(Jackknife(fisher(value), replicates).margin(),
                                 normal_quantile / std::sqrt(static_cast<double>(rows - 3)));
  return {std::min(value, std::tanh(fisher(value) - margin)), std::max(value, std::tanh(fisher(value) + margin))};
}

std::optional<Interval> interval_of(const Scorer& scorer, const std::string& name, double value,
                                    const std::vector<double>& replicates) {
  const Metric* metric = find_metric(name);
  const Range range = metric != nullptr ? metric->range : Range::any;
  if (range == Range::share) {
    const Scorer::Trials trials = scorer.trials(name);
    if (trials.exact || replicates.size() < 2) return wilson_interval(value, std::max(trials.count, 1.0));
    return share_interval(value, replicates, trials.count, scorer.rows());
  }
  if (replicates.size() < 2) return std::nullopt;
  if (range == Range::correlation) return correlation_interval(value, replicates, scorer.rows());
  const double margin = Jackknife(value, replicates).margin();
  if (metric == nullptr || range == Range::any || value <= 0) return Interval{value - margin, value + margin};
  // A sample that lacks the rare large errors has both a low mean and a low spread, so the upper end reaches further.
  const double relative = margin / value;
  return Interval{std::max(value * std::exp(-relative), metric->least),
                  value * std::exp(relative * (1 + std::min(relative, 1.0)))};
}

/// Each metric's values, with one group of rows left out at a time.
std::map<std::string, std::vector<double>> replicates_of(const Scorer& scorer, size_t groups) {
  std::vector<size_t> order(scorer.rows());
  std::iota(order.begin(), order.end(), 0);
  seeded_shuffle(order, 1);  // Dealt in turn, a sorted file would give groups that are too much alike.
  std::map<std::string, std::vector<double>> replicates;
  std::vector<double> weights(scorer.rows(), 1);
  for (size_t group = 0; group < groups && groups > 1; ++group) {
    for (size_t at = group; at < order.size(); at += groups) weights[order[at]] = 0;
    const Json measured = scorer.measure_weighted(weights);
    for (const auto& item : measured.items()) {
      if (item.value().is_number() && std::isfinite(item.value().get<double>()))
        replicates[item.key()].push_back(item.value());
    }
    for (size_t at = group; at < order.size(); at += groups) weights[order[at]] = 1;
  }
  return replicates;
}

}  // namespace

Interval wilson_interval(double share, double trials) {
  const double pull = normal_quantile * normal_quantile / trials;
  const double middle = (share + pull / 2) / (1 + pull);
  const double margin = std::sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull);
  return {share > 0 ? middle - margin : 0, share < 1 ? middle + margin : 1};
}

Json label_intervals(const ConfusionCounts& counts) {
  const auto share_of = [&](double trials) -> Json {
    if (trials == 0) return {};
    const Interval ends = wilson_interval(counts.hits / trials, trials);
    return {ends.low, ends.high};
  };
  // F1 is a function of Jaccard's index, which is a plain share of the rows that have or get the label.
  Json f1 = share_of(counts.actual + counts.predicted - counts.hits);
  for (Json& end : f1) end = 2 * end.get<double>() / (1 + end.get<double>());
  return {{"precision", share_of(counts.predicted)}, {"recall", share_of(counts.actual)}, {"f1", f1}};
}

Json intervals_of(const Scorer& scorer, size_t most_measurements) {
  constexpr size_t affordable_values = 100'000'000;
  constexpr size_t fewest_groups = 20;
  Json intervals = Json::object();
  if (scorer.rows() == 0) return intervals;
  const size_t affordable = std::max(affordable_values / std::max<size_t>(scorer.cost(), 1), fewest_groups);
  auto replicates = replicates_of(scorer, std::min({scorer.rows(), most_measurements, affordable}));
  const Json measured = scorer.measure();
  for (const auto& item : measured.items()) {
    if (!item.value().is_number()) continue;
    const std::optional<Interval> ends = interval_of(scorer, item.key(), item.value(), replicates[item.key()]);
    if (ends && std::isfinite(ends->low) && std::isfinite(ends->high)) intervals[item.key()] = {ends->low, ends->high};
  }
  return intervals;
}

}  // namespace fettle
