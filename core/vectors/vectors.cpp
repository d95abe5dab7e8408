#include "core/vectors/vectors.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/base/findings.h"
#include "core/base/safetensors.h"

namespace fettle {
namespace {

constexpr const char* vectors_array = "vectors";

constexpr int64_t lane_count = 8;
using Lanes = float __attribute__((vector_size(lane_count * sizeof(float))));
using LooseLanes = float __attribute__((vector_size(lane_count * sizeof(float)), aligned(sizeof(float)), may_alias));

/// Rows of two matrices. A tile at the edge repeats the last row.
struct DotTile {
  std::array<const float*, 4> a;
  std::array<const float*, 2> b;
};

/// The eight sums stay in registers, and each value that is loaded is used two or four times.
[[gnu::always_inline]] inline void multiply_tile(const DotTile& tile, int64_t width, std::array<float, 8>& dots) {
  const auto [a0, a1, a2, a3] = tile.a;
  const auto [b0, b1] = tile.b;
  // NOLINTNEXTLINE(readability-isolate-declaration): an array of them would be kept in memory by a debug build.
  Lanes s00 = {}, s01 = {}, s10 = {}, s11 = {}, s20 = {}, s21 = {}, s30 = {}, s31 = {};
  int64_t at = 0;
  for (; at + lane_count <= width; at += lane_count) {
    const Lanes left = *reinterpret_cast<const LooseLanes*>(b0 + at);
    const Lanes right = *reinterpret_cast<const LooseLanes*>(b1 + at);
    Lanes x = *reinterpret_cast<const LooseLanes*>(a0 + at);
    s00 += x * left, s01 += x * right;
    x = *reinterpret_cast<const LooseLanes*>(a1 + at);
    s10 += x * left, s11 += x * right;
    x = *reinterpret_cast<const LooseLanes*>(a2 + at);
    s20 += x * left, s21 += x * right;
    x = *reinterpret_cast<const LooseLanes*>(a3 + at);
    s30 += x * left, s31 += x * right;
  }
  const Lanes sums[] = {s00, s01, s10, s11, s20, s21, s30, s31};  // NOLINT(modernize-avoid-c-arrays)
  for (size_t i = 0; i < dots.size(); ++i) {
    const Lanes& sum = sums[i];
    float total = ((sum[0] + sum[4]) + (sum[1] + sum[5])) + ((sum[2] + sum[6]) + (sum[3] + sum[7]));
    for (int64_t rest = at; rest < width; ++rest) total += tile.a[i / 2][rest] * tile.b[i % 2][rest];
    dots[i] = total;
  }
}

void plain_tile(const DotTile& tile, int64_t width, std::array<float, 8>& dots) { multiply_tile(tile, width, dots); }

#ifdef __x86_64__
[[gnu::target("avx2,fma")]] void wide_tile(const DotTile& tile, int64_t width, std::array<float, 8>& dots) {
  multiply_tile(tile, width, dots);
}
#endif

auto fastest_tile() {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) return &wide_tile;
#endif
  return &plain_tile;
}

}  // namespace

Vectors Vectors::load(const fs::path& file) {
  const StoredTensors stored = read_safetensors(file);
  const auto matrix = stored.find(vectors_array);
  if (matrix == stored.end() || matrix->second.dtype != "F32" || matrix->second.shape.size() != 2)
    fail(findings::tensors_damaged({{"detail", "it holds no matrix of vectors"}}).in(file));
  const std::span<const float> values = matrix->second.values<float>();
  if (!std::ranges::all_of(values, [](float value) { return std::isfinite(value); }))
    fail(findings::tensors_damaged({{"detail", "some of its values are not numbers"}}).in(file));
  return {matrix->second.shape[1], {values.begin(), values.end()}};
}

void Vectors::save(const fs::path& file) const {
  SafetensorsWriter writer(file, {{vectors_array, "F32", {rows(), width}}});
  writer.write<float>(vectors_array, values);
  writer.commit();
}

void Vectors::add(std::span<const float> row) {
  width = std::ssize(row);
  values.insert(values.end(), row.begin(), row.end());
}

Vectors Vectors::select(std::span<const int64_t> rows) const {
  Vectors chosen{width};
  chosen.values.reserve(rows.size() * width);
  for (const int64_t row : rows) chosen.add((*this)[row]);
  return chosen;
}

float dot(std::span<const float> a, std::span<const float> b) {
  const float* left = a.data();
  const float* right = b.data();
  const int64_t count = std::ssize(a);
  Lanes sums = {};
  int64_t at = 0;
  for (; at + lane_count <= count; at += lane_count)
    sums += *reinterpret_cast<const LooseLanes*>(left + at) * *reinterpret_cast<const LooseLanes*>(right + at);
  float total = 0;
  for (int64_t lane = 0; lane < lane_count; ++lane) total += sums[lane];
  for (; at < count; ++at) total += left[at] * right[at];
  return total;
}

void add_scaled(std::span<float> sum, float factor, std::span<const float> values) {
  float* to = sum.data();
  const float* from = values.data();
  const int64_t count = std::ssize(sum);
  int64_t at = 0;
  for (; at + lane_count <= count; at += lane_count)
    *reinterpret_cast<LooseLanes*>(to + at) += factor * *reinterpret_cast<const LooseLanes*>(from + at);
  for (; at < count; ++at) to[at] += factor * from[at];
}

void normalize(std::span<float> vector) {
  const float length = std::sqrt(dot(vector, vector));
  if (length == 0) return;
  for (float& value : vector) value /= length;
}

std::vector<float> all_dots(std::span<const float> a, std::span<const float> b, int64_t width) {
  if (width == 0) return {};
  constexpr int64_t block = 128;  // So many rows of `b` stay in the cache while those of `a` pass.
  const auto multiply = fastest_tile();
  const int64_t rows = std::ssize(a) / width;
  const int64_t columns = std::ssize(b) / width;
  const auto row_of_a = [&](int64_t row) { return a.data() + std::min(row, rows - 1) * width; };
  std::vector<float> result(rows * columns);
  std::array<float, 8> dots{};
  for (int64_t first = 0; first < columns; first += block) {
    for (int64_t row = 0; row < rows; row += 4) {
      DotTile tile{{row_of_a(row), row_of_a(row + 1), row_of_a(row + 2), row_of_a(row + 3)}, {}};
      const int64_t height = std::min<int64_t>(4, rows - row);
      for (int64_t column = first; column < std::min(first + block, columns); column += 2) {
        const int64_t next = std::min(column + 1, columns - 1);
        tile.b = {b.data() + column * width, b.data() + next * width};
        multiply(tile, width, dots);
        for (int64_t i = 0; i < height; ++i) {
          result[(row + i) * columns + column] = dots[2 * i];
          result[(row + i) * columns + next] = dots[2 * i + 1];
        }
      }
    }
  }
  return result;
}

}  // namespace fettle
