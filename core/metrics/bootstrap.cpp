#include "core/metrics/bootstrap.h"

#include <algorithm>

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/metrics/metrics.h"

namespace fettle {

std::vector<Difference> paired_bootstrap(const Scorer& from, const Scorer& to, std::string_view also) {
  const size_t rows = from.rows();
  // Fewer draws for large inputs keep a comparison to seconds.
  const size_t affordable = std::min(40'000'000 / rows, 800'000'000 / (from.cost() + to.cost()));
  const size_t draws = std::clamp<size_t>(affordable, 200, 2000);

  const Json first = from.measure();
  const Json second = to.measure();
  std::vector<Difference> differences;
  for (const Metric& metric : all_metrics()) {
    if ((metric.is_compared || also == metric.name) && first.contains(metric.name))
      differences.push_back({metric.name, first[metric.name], second[metric.name], 0, 0});
  }

  std::vector<std::vector<double>> drawn(differences.size(), std::vector<double>(draws));
  in_parallel(draws, [&](size_t draw) {
    std::vector<double> weights(rows);
    for (size_t i = 0; i < rows; ++i) weights[mix(mix(1, draw), i) % rows] += 1;
    const Json a = from.measure_weighted(weights);
    const Json b = to.measure_weighted(weights);
    for (size_t i = 0; i < differences.size(); ++i)
      drawn[i][draw] = b[differences[i].metric].get<double>() - a[differences[i].metric].get<double>();
  });
  for (size_t i = 0; i < differences.size(); ++i) {
    std::sort(drawn[i].begin(), drawn[i].end());
    differences[i].low = drawn[i][draws / 40];
    differences[i].high = drawn[i][draws - 1 - draws / 40];
  }
  return differences;
}

}  // namespace fettle
