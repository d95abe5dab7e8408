#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

/// Which row of a model's table of relative positions serves a distance, which is the query's place less the key's.
/// They compute in float as `transformers` does, so that a distance on the edge between buckets falls the same way.
namespace fettle {

inline float log_ratio(int64_t a, int64_t b) { return std::log(static_cast<float>(a) / static_cast<float>(b)); }

/// Half of the buckets for each direction; of those, half for exact distances and half on a logarithmic scale.
inline int64_t mpnet_bucket(int64_t distance, int64_t buckets, int64_t reach) {
  const int64_t half = buckets / 2;
  const int64_t exact = half / 2;
  int64_t bucket = std::abs(distance);
  if (bucket >= exact) {
    const float share = log_ratio(bucket, exact) / log_ratio(reach, exact);
    bucket = std::min(exact + static_cast<int64_t>(share * static_cast<float>(half - exact)), half - 1);
  }
  return distance < 0 ? half + bucket : bucket;
}

/// A row of the table: exact up to half of `buckets`, logarithmic beyond.
inline int64_t deberta_row(int64_t distance, int64_t buckets, int64_t reach) {
  const int64_t exact = buckets / 2;
  int64_t bucket = std::abs(distance);
  if (bucket > exact) {
    bucket = exact + static_cast<int64_t>(std::ceil(log_ratio(bucket, exact) / log_ratio(reach - 1, exact) *
                                                    static_cast<float>(exact - 1)));
  }
  return std::clamp<int64_t>(buckets + (distance < 0 ? -bucket : bucket), 0, 2 * buckets - 1);
}

}  // namespace fettle
