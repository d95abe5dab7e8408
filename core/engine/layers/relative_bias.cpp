#include "core/engine/layers/relative_bias.h"

#include "core/models/relative_buckets.h"

namespace fettle::engine {
namespace {

/// [queries, keys]: `bucket_of(query − key)`. Computed per distance on the host.
Tensor bucket_grid(const Sequences& sequences, const Tensor& q, const Tensor& k,
                   const std::function<int64_t(int64_t)>& bucket_of) {
  const int64_t queries = q.size(2);
  const int64_t keys = k.size(2);
  std::vector<int64_t> buckets;
  for (int64_t distance = 1 - keys; distance < queries; ++distance) buckets.push_back(bucket_of(distance));
  return sequences.constant(buckets).unfold(0, keys, 1).flip(1);
}

}  // namespace

ScoreBias bucket_bias(const Tensor& table, int64_t reach, const Sequences& sequences) {
  return [=, &sequences](const Tensor& q, const Tensor& k) {
    const Tensor grid =
        bucket_grid(sequences, q, k, [&](int64_t distance) { return mpnet_bucket(distance, table.size(0), reach); });
    // In fp32, because the gradient of a bucket sums thousands of scores.
    return table.to(at::kFloat)
        .t()
        .index_select(1, grid.flatten())
        .view({1, -1, grid.size(0), grid.size(1)})
        .to(q.scalar_type());
  };
}

ScoreBias disentangled_bias(const Tensor& table, int64_t reach, const Sequences& sequences, double scale,
                            const std::function<Tensor(const Tensor&, int64_t)>& project) {
  // Short texts reach few rows of the table, and only those are projected.
  const int64_t buckets = table.size(0) / 2;
  const int64_t first = deberta_row(1 - sequences.longest, buckets, reach);
  const int64_t last = deberta_row(sequences.longest - 1, buckets, reach);
  const Tensor rows = table.narrow(0, first, last - first + 1);
  const Tensor position_queries = project(rows, 0).permute({1, 2, 0});  // [heads, head_dim, rows]
  const Tensor position_keys = project(rows, 1).permute({1, 2, 0});

  return [=, &sequences](const Tensor& q, const Tensor& k) {
    const Tensor grid = bucket_grid(sequences, q, k, [&](int64_t distance) {
      return std::clamp(deberta_row(distance, buckets, reach), first, last) - first;
    });
    const auto against = [&](const Tensor& content, const Tensor& positions, const Tensor& index) {
      return content.matmul(positions).gather(3, index.expand({q.size(0), q.size(1), -1, -1}));
    };
    return against(q, position_keys, grid).add(against(k, position_queries, grid.t()).transpose(2, 3)).mul(scale);
  };
}

}  // namespace fettle::engine
