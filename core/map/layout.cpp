#include "core/map/layout.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/base/random.h"

namespace fettle {
namespace {

struct Link {
  int32_t from;
  int32_t to;
  float weight;  ///< The share of the epochs in which it pulls.
};

/// From -0.5 to 0.5.
float noise(uint64_t seed, uint64_t counter) {
  return std::ldexp(static_cast<float>(mix(seed, counter) >> 40U), -24) - 0.5F;
}

/// The two directions in which a sample of the rows varies most, by power iteration.
std::array<std::vector<float>, 2> principal_directions(const Vectors& vectors) {
  constexpr int64_t most_sampled = 2000;
  constexpr int rounds = 20;
  const int64_t count = std::min(vectors.rows(), most_sampled);
  const int64_t width = vectors.width;
  std::vector<int64_t> rows(count);
  for (int64_t i = 0; i < count; ++i) rows[i] = i * vectors.rows() / count;
  Vectors sample = vectors.select(rows);
  std::vector<float> mean(width);
  for (int64_t i = 0; i < count * width; ++i) mean[i % width] += sample.values[i] / static_cast<float>(count);
  for (int64_t i = 0; i < count * width; ++i) sample.values[i] -= mean[i % width];

  std::array<std::vector<float>, 2> directions;
  for (size_t axis = 0; axis < directions.size(); ++axis) {
    for (int64_t i = 0; i < width; ++i) directions[axis].push_back(noise(axis, i));
    for (int round = 0; round < rounds; ++round) {
      std::vector<float> next(width);
      for (int64_t row = 0; row < count; ++row) add_scaled(next, dot(sample[row], directions[axis]), sample[row]);
      if (axis > 0) add_scaled(next, -dot(next, directions[0]), directions[0]);
      normalize(next);
      directions[axis] = std::move(next);
    }
  }
  return directions;
}

/// Centres the points in a square from 0 to `side`, and keeps their shape.
void fit_into_square(std::vector<MapPoint>& points, float side) {
  const auto [left, right] = std::ranges::minmax(points, {}, &MapPoint::x);
  const auto [top, bottom] = std::ranges::minmax(points, {}, &MapPoint::y);
  const float extent = std::max(right.x - left.x, bottom.y - top.y);
  const float scale = extent > 0 ? side / extent : 0;
  for (MapPoint& point : points) {
    point.x = std::clamp(side / 2 + scale * (point.x - (left.x + right.x) / 2), 0.0F, side);
    point.y = std::clamp(side / 2 + scale * (point.y - (top.y + bottom.y) / 2), 0.0F, side);
  }
}

/// These settle where the clusters lie. The links only shape and part them.
std::vector<MapPoint> starting_places(const Vectors& vectors) {
  constexpr float side = 20;
  constexpr float jitter = 0.01F;  // Equal texts would have no direction in which to part.
  const std::array<std::vector<float>, 2> directions = principal_directions(vectors);
  std::vector<MapPoint> points(vectors.rows());
  for (int64_t row = 0; row < vectors.rows(); ++row)
    points[row] = {dot(vectors[row], directions[0]), dot(vectors[row], directions[1])};
  fit_into_square(points, side);
  for (size_t row = 0; row < points.size(); ++row)
    points[row] = {points[row].x + jitter * noise(2, row), points[row].y + jitter * noise(3, row)};
  return points;
}

/// Weights fall with the distance beyond the nearest neighbour, at a rate that gives every row the same total.
void add_links(std::vector<Link>& links, int32_t row, std::span<const Neighbour> nearest) {
  constexpr int halvings = 16;
  const float total = std::log2(static_cast<float>(nearest.size() + 1));
  const auto weight = [&](const Neighbour& other, float reach) {
    return std::exp((other.similarity - nearest[0].similarity) / reach);
  };
  float low = 0;
  float high = 2;
  for (int i = 0; i < halvings; ++i) {
    float sum = 0;
    for (const Neighbour& other : nearest) sum += weight(other, (low + high) / 2);
    (sum > total ? high : low) = (low + high) / 2;
  }
  for (const Neighbour& other : nearest) {
    if (other.row != row) links.push_back({row, other.row, weight(other, high)});
  }
}

/// One pass of stochastic gradient descent: a link draws its ends together, and some random rows push them away.
void run_epoch(std::vector<MapPoint>& places, const std::vector<Link>& links, int epoch, float rate) {
  constexpr int pushes = 6;
  MapPoint* points = places.data();
  const uint64_t count = places.size();
  const auto age = static_cast<float>(epoch);
  uint64_t random = mix(4, epoch);
  for (const Link& link : links) {
    if (static_cast<int>((age + 1) * link.weight) == static_cast<int>(age * link.weight)) continue;
    MapPoint& from = points[link.from];
    MapPoint& to = points[link.to];
    const MapPoint apart{to.x - from.x, to.y - from.y};
    const float pull = 2 * rate / (1 + apart.x * apart.x + apart.y * apart.y);
    from = {from.x + pull * apart.x, from.y + pull * apart.y};
    to = {to.x - pull * apart.x, to.y - pull * apart.y};
    for (int i = 0; i < pushes; ++i) {
      MapPoint& end = i % 2 == 0 ? from : to;
      random = random * 6364136223846793005ULL + 1442695040888963407ULL;
      const MapPoint other = points[((random >> 32U) * count) >> 32U];
      const MapPoint away{end.x - other.x, end.y - other.y};
      const float squared = away.x * away.x + away.y * away.y;
      // The 0.06 keeps the push of a very near row within UMAP's limit of 4.
      const float push = 2 * rate / ((0.06F + squared) * (1 + squared));
      end = {end.x + push * away.x, end.y + push * away.y};
    }
  }
}

}  // namespace

std::vector<MapPoint> lay_out_map(const Vectors& vectors, const OnShare& on_share) {
  constexpr int64_t most_neighbours = 15;
  constexpr int64_t many_rows = 20000;
  const int64_t rows = vectors.rows();
  if (rows < 2) return std::vector<MapPoint>(rows, {0.5F, 0.5F});
  const int64_t count = std::min(most_neighbours, rows - 1);
  const std::vector<Neighbour> graph = neighbour_graph(vectors, count, [&](double share) { on_share(share / 2); });
  std::vector<Link> links;
  links.reserve(graph.size());
  for (int32_t row = 0; row < rows; ++row) add_links(links, row, std::span(graph).subspan(row * count, count));

  std::vector<MapPoint> points = starting_places(vectors);
  const int epochs = rows < many_rows ? 500 : 200;
  for (int epoch = 0; epoch < epochs; ++epoch) {
    const float share = static_cast<float>(epoch) / static_cast<float>(epochs);
    on_share((1 + share) / 2);
    run_epoch(points, links, epoch, 1 - share);
  }
  fit_into_square(points, 1);
  return points;
}

}  // namespace fettle
