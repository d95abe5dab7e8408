// The kernels that a decoder runs on each row: RMSNorm, the gate, rotary heads and the cross-entropy.

#include "core/engine/kernels/simd/decoder_rows.h"

#include <algorithm>
#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engine/kernels/simd/decoder_rows.cpp"
#include <hwy/foreach_target.h>

#include "core/engine/kernels/simd/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace fettle::simd::HWY_NAMESPACE {

using namespace engine;

HWY_INLINE const float* row_at(const void* array, int64_t at) {
  return array != nullptr ? static_cast<const float*>(array) + at : nullptr;
}
HWY_INLINE float* row_at(void* array, int64_t at) { return static_cast<float*>(array) + at; }
HWY_INLINE Real scale_at(RmsScale scale, int64_t i) { return get(scale.values, i) + splat(scale.offset); }

HWY_INLINE RowSpread rms_spread(const float* x, int64_t width, float epsilon) {
  Real squares = splat(0);
  for (int64_t i = 0; i < width; i += lanes) squares = mul_add(load(x + i), load(x + i), squares);
  return {0, 1 / std::sqrt(sum_of(squares) / static_cast<float>(width) + epsilon)};
}

HWY_INLINE void rms_row(const float* x, RowSpread spread, RmsScale scale, float* y, int64_t width) {
  for (int64_t i = 0; i < width; i += lanes) store(normalized(load(x + i), spread) * scale_at(scale, i), y + i);
}

/// `dx` may be `dy` itself. `added` and `d_scale` may be null.
HWY_INLINE void rms_row_backward(const float* x, RowSpread spread, RmsScale scale, const float* dy, const float* added,
                                 float* dx, float* d_scale, int64_t width) {
  Real products = splat(0);
  for (int64_t i = 0; i < width; i += lanes) {
    const Real product = load(dy + i) * normalized(load(x + i), spread);
    products = mul_add(product, scale_at(scale, i), products);
    add_to(d_scale, i, product);
  }
  const float mean_product = sum_of(products) / static_cast<float>(width);
  for (int64_t i = 0; i < width; i += lanes) {
    const Real grad = load(dy + i) * scale_at(scale, i);
    store(norm_gradient(grad, normalized(load(x + i), spread), 0, mean_product, spread) + get_or_zero(added, i),
          dx + i);
  }
}

void add_rms_norm(AddRmsNorm k, RowRange range) {
  for (int64_t row = range.begin; row < range.end; ++row) {
    const int64_t at = row * range.width;
    for (int64_t i = at; k.residual != nullptr && i < at + range.width; i += lanes)
      put(get(k.x, i) + get(k.residual, i), k.sum, i);
    k.spreads[row] = rms_spread(row_at(k.sum, at), range.width, k.epsilon);
    rms_row(row_at(k.sum, at), k.spreads[row], k.scale, row_at(k.y, at), range.width);
  }
}

void add_rms_norm_backward(AddRmsNormBackward k, RowRange range) {
  for (int64_t row = range.begin; row < range.end; ++row) {
    const int64_t at = row * range.width;
    rms_row_backward(row_at(k.sum, at), k.spreads[row], k.scale, row_at(k.dy, at), row_at(k.d_stream, at),
                     row_at(k.dx, at), range.sums[0], range.width);
  }
}

void gate(Gate k, RowRange range) {
  for (int64_t at = range.begin * range.width; at < range.end * range.width; at += range.width) {
    for (int64_t i = 0; i < range.width; i += lanes) {
      const Real x = get(k.stacked, 2 * at + i);
      put(x * openness(k.curve, x) * get(k.stacked, 2 * at + range.width + i), k.y, at + i);
    }
  }
}

void gate_backward(GateBackward k, RowRange range) {
  for (int64_t at = range.begin * range.width; at < range.end * range.width; at += range.width) {
    for (int64_t i = 0; i < range.width; i += lanes) {
      const Real x = get(k.stacked, 2 * at + i);
      const Real dy = get(k.dy, at + i);
      const Real open = openness(k.curve, x);
      put(dy * get(k.stacked, 2 * at + range.width + i) * gate_slope(k.curve, x, open), k.d_stacked, 2 * at + i);
      put(dy * x * open, k.d_stacked, 2 * at + range.width + i);
    }
  }
}

/// `direction` is 1 forward and −1 backward. `y` may be `x` itself.
HWY_INLINE void turn_head(const SplitIntoHeads& k, int64_t row, int64_t pairs, float direction, const float* x,
                          float* y, int64_t width) {
  const float* cos = row_at(k.cos, row * pairs);
  const float* sin = row_at(k.sin, row * pairs);
  int64_t i = 0;
  for (; i + lanes <= pairs; i += lanes) {
    const Real first = load(x + i);
    const Real second = load(x + pairs + i);
    store(turned(first, second, load(cos + i), load(sin + i) * splat(-direction)), y + i);
    store(turned(second, first, load(cos + i), load(sin + i) * splat(direction)), y + pairs + i);
  }
  for (; i < pairs; ++i) {
    const Real first = splat(x[i]);
    const Real second = splat(x[pairs + i]);
    y[i] = hn::GetLane(turned(first, second, splat(cos[i]), splat(-direction * sin[i])));
    y[pairs + i] = hn::GetLane(turned(second, first, splat(cos[i]), splat(direction * sin[i])));
  }
  if (x != y) std::copy(x + 2 * pairs, x + width, y + 2 * pairs);
}

HWY_INLINE int64_t heads_per_row(const SplitIntoHeads& k) {
  int64_t heads = 0;
  for (const HeadGroup& group : k.groups) heads += group.heads;
  return heads;
}

void split_heads(SplitIntoHeads k, RowRange range) {
  const int64_t width = range.width;
  const float* x = row_at(k.packed, range.begin * heads_per_row(k) * width);
  for (int64_t row = range.begin; row < range.end; ++row) {
    for (const HeadGroup& group : k.groups) {
      const bool has_norm = group.scale.values != nullptr;
      for (int64_t head = 0; head < group.heads; ++head, x += width) {
        float* y = row_at(group.data, (row * group.heads + head) * width);
        if (has_norm) rms_row(x, rms_spread(x, width, k.epsilon), group.scale, y, width);
        turn_head(k, row, group.pairs, 1, has_norm ? y : x, y, width);
      }
    }
  }
}

void split_heads_backward(SplitIntoHeadsBackward k, RowRange range) {
  const int64_t width = range.width;
  int64_t at = range.begin * heads_per_row(k.split) * width;
  for (int64_t row = range.begin; row < range.end; ++row) {
    for (int i = 0; i < SplitIntoHeads::group_count; ++i) {
      const HeadGroup& group = k.split.groups[i];
      for (int64_t head = 0; head < group.heads; ++head, at += width) {
        float* dx = row_at(k.d_packed, at);
        turn_head(k.split, row, group.pairs, -1, row_at(group.data, (row * group.heads + head) * width), dx, width);
        if (group.scale.values == nullptr) continue;
        const float* x = row_at(k.split.packed, at);
        rms_row_backward(x, rms_spread(x, width, k.split.epsilon), group.scale, dx, nullptr, dx, range.sums[i], width);
      }
    }
  }
}

void cross_entropy(CrossEntropy k, RowRange range) {
  for (int64_t row = range.begin; row < range.end; ++row) {
    float* logits = row_at(k.logits, row * range.width);
    std::fill(logits + k.vocabulary, logits + range.width, padding_logit);
    Real tops = splat(padding_logit);
    for (int64_t i = 0; i < range.width; i += lanes) tops = hn::Max(tops, load(logits + i));
    const float top = hn::GetLane(hn::MaxOfLanes(d, tops));
    float* target = logits + k.targets[row];
    const float wanted = *target;
    k.correct[row] = wanted == top && std::find(logits, target, top) == target ? 1 : 0;

    constexpr int64_t slice = 1024;  // Short slices in float and their sum in double keep the error small.
    double sum = 0;
    for (int64_t begin = 0; begin < range.width; begin += slice) {
      Real sums = splat(0);
      for (int64_t i = begin; i < std::min(begin + slice, range.width); i += lanes) {
        const Real weight = exponential(load(logits + i) - splat(top));
        store(weight, logits + i);
        sums = sums + weight;
      }
      sum += sum_of(sums);
    }
    k.losses[row] = static_cast<float>(std::log(sum)) + (top - wanted);
    if (k.weights == nullptr) continue;

    const Real factor = splat(static_cast<float>(k.weights[row] / sum));
    for (int64_t i = 0; i < range.width; i += lanes) store(load(logits + i) * factor, logits + i);
    *target -= k.weights[row];
  }
}

}  // namespace fettle::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace fettle::simd {

using namespace engine;

HWY_EXPORT(add_rms_norm);
HWY_EXPORT(add_rms_norm_backward);
HWY_EXPORT(gate);
HWY_EXPORT(gate_backward);
HWY_EXPORT(split_heads);
HWY_EXPORT(split_heads_backward);
HWY_EXPORT(cross_entropy);

void run(const AddRmsNorm& kernel, const RowRange& range) { HWY_DYNAMIC_DISPATCH(add_rms_norm)(kernel, range); }

void run(const AddRmsNormBackward& kernel, const RowRange& range) {
  HWY_DYNAMIC_DISPATCH(add_rms_norm_backward)(kernel, range);
}

void run(const Gate& kernel, const RowRange& range) { HWY_DYNAMIC_DISPATCH(gate)(kernel, range); }

void run(const GateBackward& kernel, const RowRange& range) { HWY_DYNAMIC_DISPATCH(gate_backward)(kernel, range); }

void run(const SplitIntoHeads& kernel, const RowRange& range) { HWY_DYNAMIC_DISPATCH(split_heads)(kernel, range); }

void run(const SplitIntoHeadsBackward& kernel, const RowRange& range) {
  HWY_DYNAMIC_DISPATCH(split_heads_backward)(kernel, range);
}

void run(const CrossEntropy& kernel, const RowRange& range) { HWY_DYNAMIC_DISPATCH(cross_entropy)(kernel, range); }

}  // namespace fettle::simd
#endif
