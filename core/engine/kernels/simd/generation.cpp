// With one new token per sequence, the time goes to reading weights and cached keys from memory. These kernels read
// each value once and where it lies, and pack nothing.

#include "core/engine/kernels/simd/generation.h"

#include <algorithm>
#include <cmath>
#include <vector>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engine/kernels/simd/generation.cpp"
#include <hwy/foreach_target.h>

#include "core/engine/kernels/simd/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace fettle::simd::HWY_NAMESPACE {

// A tile of dot products fills three quarters of the registers.
constexpr int tile_outputs = 4;
constexpr int tile_rows = lanes == 16 ? 6 : 2;
// This many rows of weights stay in the second-level cache while all rows of x pass by.
constexpr int64_t panel_outputs = 32;
// The processor's own prefetching stops at each page, and follows a tile's short rows badly.
constexpr int64_t bytes_ahead = 4096;

HWY_INLINE Real widened(const float* from) { return load(from); }
HWY_INLINE Real widened(const hwy::bfloat16_t* from) {
  return hn::PromoteTo(d, hn::LoadU(hn::Rebind<hwy::bfloat16_t, decltype(d)>(), from));
}
HWY_INLINE float as_float(float value) { return value; }
HWY_INLINE float as_float(hwy::bfloat16_t value) { return hwy::F32FromBF16(value); }

/// Not inlined, so that it rounds alike for tiles of every height.
template <class Stored>
HWY_NOINLINE float short_dot(const float* x, const Stored* weights, int64_t count) {
  float sum = 0;
  for (int64_t i = 0; i < count; ++i) sum += x[i] * as_float(weights[i]);
  return sum;
}

template <int Rows, class Stored>
HWY_INLINE void multiply_tile(const engine::FewRowProduct& p, int64_t row, int64_t output, int64_t end) {
  const int64_t inputs = p.inputs;
  const int64_t whole = inputs / lanes * lanes;
  const float* x = p.x + row * inputs;
  std::array<const Stored*, tile_outputs> weights;
  std::array<std::array<Real, tile_outputs>, Rows> sums;
#pragma GCC unroll 4
  for (int i = 0; i < tile_outputs; ++i) {
    weights[i] = static_cast<const Stored*>(p.weight) + std::min(output + i, end - 1) * inputs;
#pragma GCC unroll 6
    for (int r = 0; r < Rows; ++r) sums[r][i] = splat(0);
  }
  const char* ahead = reinterpret_cast<const char*>(weights[0] + tile_outputs * inputs) + bytes_ahead;
  constexpr int64_t bytes_per_step = tile_outputs * lanes * sizeof(Stored);
  for (int64_t k = 0; k < whole; k += lanes, ahead += bytes_per_step) {
#pragma GCC unroll 4
    for (int64_t line = 0; line < bytes_per_step; line += 64) __builtin_prefetch(ahead + line, 0, 2);
    std::array<Real, tile_outputs> w;
#pragma GCC unroll 4
    for (int i = 0; i < tile_outputs; ++i) w[i] = widened(weights[i] + k);
#pragma GCC unroll 6
    for (int r = 0; r < Rows; ++r) {
      const Real values = load(x + r * inputs + k);
#pragma GCC unroll 4
      for (int i = 0; i < tile_outputs; ++i) sums[r][i] = mul_add(values, w[i], sums[r][i]);
    }
  }
  std::array<std::array<float, tile_outputs>, Rows> totals;
#pragma GCC unroll 6
  for (int r = 0; r < Rows; ++r) {
#pragma GCC unroll 4
    for (int i = 0; i < tile_outputs; ++i) totals[r][i] = sum_of(sums[r][i]);
  }
  for (int r = 0; r < Rows; ++r) {
    for (int64_t i = 0; i < std::min<int64_t>(tile_outputs, end - output); ++i) {
      float total = totals[r][i];
      if (whole < inputs) total += short_dot(x + r * inputs + whole, weights[i] + whole, inputs - whole);
      p.y[(row + r) * p.outputs + output + i] = p.bias != nullptr ? total + p.bias[output + i] : total;
    }
  }
}

/// Takes the rows from `row` on in tiles of `Rows`, and what is left in lower ones.
template <int Rows, class Stored>
void multiply_panel(const engine::FewRowProduct& p, int64_t row, int64_t begin, int64_t end) {
  for (; row + Rows <= p.rows; row += Rows) {
    for (int64_t output = begin; output < end; output += tile_outputs) multiply_tile<Rows, Stored>(p, row, output, end);
  }
  if constexpr (Rows > 1) {
    if (row < p.rows) multiply_panel<Rows - 1, Stored>(p, row, begin, end);
  }
}

void multiply_few_rows(const engine::FewRowProduct& p, int64_t begin, int64_t end) {
  const auto multiply =
      p.weight_in_bf16 ? multiply_panel<tile_rows, hwy::bfloat16_t> : multiply_panel<tile_rows, float>;
  for (int64_t panel = begin; panel < end; panel += panel_outputs)
    multiply(p, 0, panel, std::min(panel + panel_outputs, end));
}

/// Turns scores into probabilities, in place.
void soften(float* scores, int64_t count, float scale) {
  const float highest = *std::max_element(scores, scores + count);
  Real sums = splat(0);
  int64_t at = 0;
  for (; at + lanes <= count; at += lanes) {
    const Real weights = exponential((load(scores + at) - splat(highest)) * splat(scale));
    store(weights, scores + at);
    sums = sums + weights;
  }
  float sum = sum_of(sums);
  for (; at < count; ++at) {
    scores[at] = std::exp((scores[at] - highest) * scale);
    sum += scores[at];
  }
  const float share = 1 / sum;
  for (at = 0; at < count; ++at) scores[at] *= share;
}

void attend_to_cache(const engine::CachedAttention& a, int64_t sequence, int64_t kv_head) {
  const auto [data, capacity, position] = a.entries[sequence];
  const int64_t dim = a.head_dim;
  const int64_t group = a.heads / a.kv_heads;
  const int64_t length = std::min(position + 1, capacity);
  const int64_t own = sequence * a.kv_heads + kv_head;
  float* keys = static_cast<float*>(data) + kv_head * capacity * dim;  // [capacity, head_dim]
  float* values = keys + a.kv_heads * capacity * dim;
  std::copy_n(static_cast<const float*>(a.k) + own * dim, dim, keys + position % capacity * dim);
  std::copy_n(static_cast<const float*>(a.v) + own * dim, dim, values + position % capacity * dim);

  std::vector<float> scores(group * length);  // [group, length]
  const float* queries = static_cast<const float*>(a.q) + own * group * dim;
  const engine::FewRowProduct product{queries, keys, false, nullptr, scores.data(), group, length, dim};
  multiply_panel<tile_rows, float>(product, 0, 0, length);
  for (int64_t head = 0; head < group; ++head) soften(scores.data() + head * length, length, a.scale);

  float* out = static_cast<float*>(a.out) + own * group * dim;  // [group, head_dim]
  std::fill_n(out, group * dim, 0);
  for (int64_t slot = 0; slot < length; ++slot) {
    const float* value = values + slot * dim;
    for (int64_t head = 0; head < group; ++head) {
      const float probability = scores[head * length + slot];
      float* sum = out + head * dim;
      int64_t i = 0;
      for (; i + lanes <= dim; i += lanes) store(mul_add(splat(probability), load(value + i), load(sum + i)), sum + i);
      for (; i < dim; ++i) sum[i] += probability * value[i];
    }
  }
}

}  // namespace fettle::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace fettle::simd {

HWY_EXPORT(multiply_few_rows);
HWY_EXPORT(attend_to_cache);

void multiply_few_rows(const engine::FewRowProduct& product, int64_t begin, int64_t end) {
  HWY_DYNAMIC_DISPATCH(multiply_few_rows)(product, begin, end);
}

void attend_to_cache(const engine::CachedAttention& attention, int64_t sequence, int64_t kv_head) {
  HWY_DYNAMIC_DISPATCH(attend_to_cache)(attention, sequence, kv_head);
}

}  // namespace fettle::simd
#endif
