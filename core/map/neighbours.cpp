#include "core/map/neighbours.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/base/parallel.h"
#include "core/base/random.h"

namespace fettle {
namespace {

using Leaf = std::span<int64_t>;

bool is_nearer(const Neighbour& a, const Neighbour& b) {
  return std::pair(b.similarity, a.row) < std::pair(a.similarity, b.row);
}

/// Halves `rows` again and again, each time along the line through two of them.
std::vector<Leaf> cut_into_leaves(const Vectors& vectors, Leaf rows, size_t largest, uint64_t seed) {
  std::vector<Leaf> leaves;
  std::vector<Leaf> uncut = {rows};
  std::vector<float> direction(vectors.width);
  std::vector<std::pair<float, int64_t>> places;
  for (uint64_t draws = 0; !uncut.empty();) {
    const Leaf part = uncut.back();
    uncut.pop_back();
    if (part.size() <= largest) {
      leaves.push_back(part);
      continue;
    }
    const std::span<const float> from = vectors[part[mix(seed, draws++) % part.size()]];
    const std::span<const float> to = vectors[part[mix(seed, draws++) % part.size()]];
    std::transform(to.begin(), to.end(), from.begin(), direction.begin(), std::minus());
    places.clear();
    for (const int64_t row : part) places.emplace_back(dot(vectors[row], direction), row);
    std::sort(places.begin(), places.end());
    for (size_t i = 0; i < part.size(); ++i) part[i] = places[i].second;
    uncut.insert(uncut.end(), {part.first(part.size() / 2), part.subspan(part.size() / 2)});
  }
  return leaves;
}

/// `nearest` is in order, and `candidate` is nearer than its last.
void admit(std::span<Neighbour> nearest, Neighbour candidate) {
  if (std::ranges::find(nearest, candidate.row, &Neighbour::row) != nearest.end()) return;
  size_t place = nearest.size() - 1;
  for (; place > 0 && nearest[place - 1].similarity < candidate.similarity; --place)
    nearest[place] = nearest[place - 1];
  nearest[place] = candidate;
}

void compare_within(const Vectors& vectors, Leaf leaf, int64_t count, std::span<Neighbour> graph) {
  constexpr int64_t block = 256;
  const Vectors members = vectors.select(leaf);
  const int64_t size = members.rows();
  for (int64_t first = 0; first < size; first += block) {
    const int64_t rows = std::min(block, size - first);
    const std::vector<float> dots = all_dots(  // [rows, size]
        std::span(members.values).subspan(first * members.width, rows * members.width), members.values, members.width);
    for (int64_t i = 0; i < rows; ++i) {
      const std::span<Neighbour> nearest = graph.subspan(leaf[first + i] * count, count);
      const float* own = &dots[i * size];
      const float* farthest = &nearest.back().similarity;
      // Starting after the row itself spreads the links among equal texts, which would all go to the first few.
      for (int64_t step = 1, j = first + i; step < size; ++step) {
        j = j + 1 == size ? 0 : j + 1;
        if (own[j] > *farthest) admit(nearest, {static_cast<int32_t>(leaf[j]), own[j]});
      }
    }
  }
}

}  // namespace

std::vector<Neighbour> most_similar(const Vectors& vectors, int64_t row, int64_t count) {
  std::vector<Neighbour> all;
  all.reserve(vectors.rows());
  for (int32_t other = 0; other < vectors.rows(); ++other) {
    if (other != row) all.push_back({other, dot(vectors[row], vectors[other])});
  }
  const auto end = all.begin() + std::min(count, std::ssize(all));
  std::partial_sort(all.begin(), end, all.end(), is_nearer);
  return {all.begin(), end};
}

std::vector<Neighbour> neighbour_graph(const Vectors& vectors, int64_t count, const OnShare& on_share) {
  constexpr int64_t most_exact = 4096;
  constexpr size_t largest_leaf = 512;
  const bool is_exact = vectors.rows() <= most_exact;
  const int trees = is_exact ? 1 : 8;
  std::vector<Neighbour> graph(vectors.rows() * count, Neighbour{0, -INFINITY});
  for (size_t i = 0; i < graph.size(); ++i) graph[i].row = static_cast<int32_t>(i / count);
  std::vector<int64_t> rows(vectors.rows());
  std::iota(rows.begin(), rows.end(), 0);
  for (int tree = 0; tree < trees; ++tree) {
    on_share(static_cast<double>(tree) / trees);
    const std::vector<Leaf> leaves = cut_into_leaves(vectors, rows, is_exact ? most_exact : largest_leaf, mix(0, tree));
    // No two leaves of a tree have a row in common.
    in_parallel(leaves.size(), [&](size_t leaf) { compare_within(vectors, leaves[leaf], count, graph); });
  }
  return graph;
}

}  // namespace fettle
