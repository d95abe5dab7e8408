#include "ui/plots/thinning.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

namespace fettle::ui {

std::pair<Points, Points> thinned(const Curve& curve, double from, double to, size_t buckets) {
  const auto at = [&](double x) {
    return static_cast<size_t>(std::lower_bound(curve.steps.begin(), curve.steps.end(), x) - curve.steps.begin());
  };
  const size_t first = std::max<size_t>(at(from), 1) - 1;
  const size_t last = std::min(at(to) + 1, curve.steps.size());
  const size_t stride = (last - first + buckets - 1) / buckets;
  Points extremes;
  Points means;
  for (size_t begin = first; begin < last; begin += stride) {
    const std::span values(&curve.values[begin], std::min(stride, last - begin));
    double low = values[0];
    double high = values[0];
    double sum = 0;
    for (const double value : values) {
      low = std::min(low, value);
      high = std::max(high, value);
      sum += value;
    }
    const double middle = curve.steps[begin + values.size() / 2];
    extremes.add(middle, low);
    if (stride > 1) extremes.add(middle, high);
    means.add(middle, sum / static_cast<double>(values.size()));
  }
  return {extremes, means};
}

QVector<double> running_mean(const QVector<double>& values, double smoothing) {
  const auto reach = static_cast<qsizetype>(std::ceil(smoothing * smoothing * static_cast<double>(values.size()) / 10));
  std::vector<double> sums(values.size() + 1);
  std::partial_sum(values.begin(), values.end(), sums.begin() + 1);
  QVector<double> means;
  for (qsizetype i = 0; i < values.size(); ++i) {
    const qsizetype own = std::min({reach, i, values.size() - 1 - i + reach / 2});
    const qsizetype end = std::min(i + own + 1, values.size());
    means.append((sums[end] - sums[i - own]) / static_cast<double>(end - i + own));
  }
  return means;
}

}  // namespace fettle::ui
