#include "core/tasks/classification/outputs/scorers.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace fettle::classification {
namespace {

double ratio(double part, double whole) { return whole > 0 ? part / whole : 0; }

double total_of(std::span<const double> weights) { return std::accumulate(weights.begin(), weights.end(), 0.0); }

double weighted_mean(const std::vector<double>& values, std::span<const double> weights) {
  return std::inner_product(values.begin(), values.end(), weights.begin(), 0.0) / total_of(weights);
}

/// 0 where either side is constant, for which SciPy gives NaN.
double correlation(const std::vector<double>& x, const std::vector<double>& y, std::span<const double> weights) {
  const double mean_x = weighted_mean(x, weights);
  const double mean_y = weighted_mean(y, weights);
  double xx = 0;
  double xy = 0;
  double yy = 0;
  for (size_t i = 0; i < x.size(); ++i) {
    xx += weights[i] * (x[i] - mean_x) * (x[i] - mean_x);
    xy += weights[i] * (x[i] - mean_x) * (y[i] - mean_y);
    yy += weights[i] * (y[i] - mean_y) * (y[i] - mean_y);
  }
  return ratio(xy, std::sqrt(xx * yy));
}

Json averages(const std::vector<ConfusionCounts>& labels) {
  ConfusionCounts all;
  double precision = 0;
  double weighted_f1 = 0;
  double summed_f1 = 0;
  for (const ConfusionCounts& label : labels) {
    all = {all.hits + label.hits, all.predicted + label.predicted, all.actual + label.actual};
    precision += label.actual * label.precision();
    weighted_f1 += label.actual * label.f1();
    summed_f1 += label.f1();
  }
  return {{"precision_weighted", ratio(precision, all.actual)},
          {"recall_weighted", ratio(all.hits, all.actual)},
          {"f1_weighted", ratio(weighted_f1, all.actual)},
          {"f1_macro", ratio(summed_f1, static_cast<double>(labels.size()))},
          {"f1_micro", all.f1()}};
}

}  // namespace

void LabelScorer::add_row(std::vector<int32_t> given, std::vector<int32_t> predicted) {
  if (is_binary() && given.empty()) given.push_back(1);
  if (is_binary() && predicted.empty()) predicted.push_back(1);
  given_.add(given);
  predicted_.add(predicted);
  std::set_intersection(given.begin(), given.end(), predicted.begin(), predicted.end(),
                        std::back_inserter(hits_.values));
  hits_.end_row();
}

std::vector<ConfusionCounts> LabelScorer::count_labels(std::span<const double> weights) const {
  std::vector<ConfusionCounts> counts(is_binary() ? 2 : labels_);
  for (int64_t row = 0; row < given_.rows(); ++row) {
    const double weight = weights[row];
    if (weight == 0) continue;
    for (const int32_t label : given_[row]) counts[label].actual += weight;
    for (const int32_t label : predicted_[row]) counts[label].predicted += weight;
    for (const int32_t label : hits_[row]) counts[label].hits += weight;
  }
  return counts;
}

Scorer::Trials LabelScorer::trials(std::string_view metric) const {
  const bool one_each = exclusive_ || is_binary();
  const auto all_rows = static_cast<double>(rows());
  if (metric == "accuracy" || (one_each && (metric == "f1_micro" || metric == "recall_weighted")))
    return {all_rows, true};
  double decisions = 0;
  double labels = 0;
  double inverses = 0;
  for (const ConfusionCounts& label : count_labels(std::vector<double>(rows(), 1))) {
    const double either = label.actual + label.predicted - label.hits;
    decisions += either;
    labels += either > 0 ? 1 : 0;
    inverses += ratio(1, either);
  }
  // Every label counts the same in a macro average, so the rare ones limit what is known of it.
  const double most = metric == "f1_macro" ? ratio(labels * labels, inverses) : decisions;
  // Among several labels, a hit counts twice in F1: as predicted and as given.
  return {one_each ? std::min(most, all_rows) : 2 * most};
}

Json LabelScorer::measure_weighted(std::span<const double> weights) const {
  std::vector<ConfusionCounts> counts = count_labels(weights);
  double right = 0;
  for (int64_t row = 0; row < given_.rows(); ++row) {
    if (2 * hits_[row].size() == given_[row].size() + predicted_[row].size()) right += weights[row];
  }
  // Among classes, scikit-learn averages only over those that occur or are predicted.
  if (exclusive_ || is_binary())
    std::erase_if(counts, [](const ConfusionCounts& label) { return label.predicted + label.actual == 0; });
  Json metrics = Json::object();
  if (!losses_.empty()) metrics["loss"] = weighted_mean(losses_, weights);
  metrics["accuracy"] = right / total_of(weights);
  metrics.update(averages(counts));
  return metrics;
}

RegressionScorer::Column::Column(std::span<const float> table, size_t width, size_t index) {
  for (size_t at = index; at < table.size(); at += width) values.push_back(table[at]);
  order.resize(values.size());
  std::iota(order.begin(), order.end(), 0);
  std::sort(order.begin(), order.end(), [&](size_t a, size_t b) { return values[a] < values[b]; });
}

std::vector<double> RegressionScorer::Column::ranks(std::span<const double> weights) const {
  std::vector<double> result(values.size());
  double below = 0;
  for (size_t begin = 0, end = 0; begin < order.size(); begin = end) {
    double tied = weights[order[begin]];
    for (end = begin + 1; end < order.size() && values[order[end]] == values[order[begin]]; ++end)
      tied += weights[order[end]];
    for (size_t i = begin; i < end; ++i) result[order[i]] = below + tied / 2;
    below += tied;
  }
  return result;
}

RegressionScorer::RegressionScorer(size_t outputs, std::span<const float> given, std::span<const float> predicted) {
  for (size_t output = 0; output < outputs; ++output) {
    given_.emplace_back(given, outputs, output);
    predicted_.emplace_back(predicted, outputs, output);
  }
}

Json RegressionScorer::measure_weighted(std::span<const double> weights) const {
  double squared = 0;
  double absolute = 0;
  double pearson = 0;
  double spearman = 0;
  for (size_t output = 0; output < given_.size(); ++output) {
    const Column& given = given_[output];
    const Column& predicted = predicted_[output];
    for (size_t row = 0; row < weights.size(); ++row) {
      const double error = predicted.values[row] - given.values[row];
      squared += weights[row] * error * error;
      absolute += weights[row] * std::abs(error);
    }
    pearson += correlation(predicted.values, given.values, weights);
    spearman += correlation(predicted.ranks(weights), given.ranks(weights), weights);
  }
  const auto outputs = static_cast<double>(given_.size());
  const double values = outputs * total_of(weights);
  return {{"loss", squared / values},
          {"mse", squared / values},
          {"mae", absolute / values},
          {"pearson", pearson / outputs},
          {"spearman", spearman / outputs}};
}

}  // namespace fettle::classification
