#include "core/metrics/ranking.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace fettle {
namespace {

/// In lanes, since the compiler may not reorder one sum in order to use vector instructions.
float dot_in_lanes(const float* a, const float* b, size_t count) {
  constexpr size_t lanes = 16;
  std::array<float, lanes> sums{};
  float* const lane = sums.data();
  size_t at = 0;
  for (; at + lanes <= count; at += lanes) {
    for (size_t i = 0; i < lanes; ++i) lane[i] += a[at + i] * b[at + i];
  }
  for (; at < count; ++at) lane[0] += a[at] * b[at];
  return std::accumulate(sums.begin(), sums.end(), 0.0F);
}

double discounted_gain(std::span<const float> grades) {
  double gain = 0;
  for (size_t i = 0; i < std::min(grades.size(), ranking_depth); ++i)
    gain += grades[i] / std::log2(static_cast<double>(i + 2));
  return gain;
}

}  // namespace

std::vector<Hit> best_hits(std::span<const float> scores, size_t count) {
  std::vector<Hit> hits;
  if (count == 0) return hits;
  for (int64_t index = 0; index < std::ssize(scores); ++index) {
    const float score = scores[index];
    if (hits.size() == count && !(score > hits.back().score)) continue;
    if (hits.size() == count) hits.pop_back();
    hits.insert(std::ranges::find_if(hits, [&](const Hit& hit) { return score > hit.score; }), {index, score});
  }
  return hits;
}

RankingScores::RankingScores(std::span<const float> found, std::vector<float> relevant) {
  if (relevant.empty()) return;
  std::ranges::sort(relevant, std::greater());
  ndcg = discounted_gain(found) / discounted_gain(relevant);
  double hits = 0;
  for (size_t i = 0; i < std::min(found.size(), ranking_depth); ++i) {
    if (found[i] > 0 && ++hits == 1) reciprocal_rank = 1 / static_cast<double>(i + 1);
  }
  recall = hits / static_cast<double>(relevant.size());
}

VectorSearch::VectorSearch(std::span<const float> vectors, int64_t width, bool by_cosine)
    : vectors_(vectors), by_cosine_(by_cosine) {
  for (size_t at = 0; at < vectors.size(); at += width) scales_.push_back(scale_of(vectors.subspan(at, width)));
}

float VectorSearch::scale_of(std::span<const float> vector) const {
  return by_cosine_ ? 1 / std::max(std::sqrt(dot_in_lanes(vector.data(), vector.data(), vector.size())), 1e-12F) : 1;
}

std::vector<float> VectorSearch::scores(std::span<const float> query) const {
  const float own_scale = scale_of(query);
  std::vector<float> all(scales_.size());
  for (size_t row = 0; row < all.size(); ++row)
    all[row] = dot_in_lanes(query.data(), &vectors_[row * query.size()], query.size()) * scales_[row] * own_scale;
  return all;
}

}  // namespace fettle
