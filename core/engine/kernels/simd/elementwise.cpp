#include "core/engine/kernels/simd/elementwise.h"

#include <algorithm>
#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engine/kernels/simd/elementwise.cpp"
#include <hwy/foreach_target.h>

#include "core/engine/kernels/simd/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace fettle::simd::HWY_NAMESPACE {

using namespace engine;

// Arguments come by value: a copy cannot alias the arrays, so it stays in registers.

void sum_columns(SumColumns k, RowRange range) {
  for (int64_t row = range.begin; row < range.end; ++row) {
    for (int64_t i = 0; i < range.width; i += lanes) add_to(range.sums[0], i, get(k.x, row * range.width + i));
  }
}

void bias_gelu(BiasGelu k, RowRange range) {
  for (int64_t at = range.begin * range.width; at < range.end * range.width; at += range.width) {
    for (int64_t i = 0; i < range.width; i += lanes) put(gelu(get(k.x, at + i) + get_or_zero(k.bias, i)), k.y, at + i);
  }
}

void bias_gelu_backward(BiasGeluBackward k, RowRange range) {
  for (int64_t at = range.begin * range.width; at < range.end * range.width; at += range.width) {
    for (int64_t i = 0; i < range.width; i += lanes) {
      const Real dx = get(k.dy, at + i) * gelu_slope(get(k.x, at + i) + get_or_zero(k.bias, i));
      put(dx, k.dx, at + i);
      add_to(range.sums[0], i, dx);
    }
  }
}

void add_norm(AddNorm k, RowRange range) {
  const auto width = static_cast<float>(range.width);
  for (int64_t row = range.begin; row < range.end; ++row) {
    const int64_t at = row * range.width;
    const RowMask mask(k.dropout, row);
    Real total = splat(0);
    for (int64_t i = 0; i < range.width; i += lanes) {
      const Real sum = mul_add(get(k.x, at + i) + get_or_zero(k.bias, i), mask.factor(columns_from(i)),
                               get_or_zero(k.residual, at + i));
      if (k.sum != k.x) put(sum, k.sum, at + i);
      total = total + sum;
    }
    const float mean = sum_of(total) / width;
    Real squares = splat(0);
    for (int64_t i = 0; i < range.width; i += lanes) {
      const Real centred = get(k.sum, at + i) - splat(mean);
      squares = mul_add(centred, centred, squares);
    }
    const RowSpread spread = k.spreads[row] = {mean, 1 / std::sqrt(sum_of(squares) / width + k.epsilon)};
    for (int64_t i = 0; i < range.width; i += lanes)
      put(mul_add(normalized(get(k.sum, at + i), spread), get(k.scale, i), get_or_zero(k.shift, i)), k.y, at + i);
  }
}

void add_norm_backward(AddNormBackward k, RowRange range) {
  const auto width = static_cast<float>(range.width);
  for (int64_t row = range.begin; row < range.end; ++row) {
    const int64_t at = row * range.width;
    const RowSpread spread = k.spreads[row];
    Real grads = splat(0);
    Real products = splat(0);
    for (int64_t i = 0; i < range.width; i += lanes) {
      const Real dy = get(k.dy, at + i);
      const Real normal = normalized(get(k.sum, at + i), spread);
      grads = mul_add(dy, get(k.scale, i), grads);
      products = mul_add(dy * get(k.scale, i), normal, products);
      add_to(range.sums[1], i, dy * normal);
      add_to(range.sums[2], i, dy);
    }
    const float mean_grad = sum_of(grads) / width;
    const float mean_product = sum_of(products) / width;
    const RowMask mask(k.dropout, row);
    for (int64_t i = 0; i < range.width; i += lanes) {
      const Real d_sum = norm_gradient(get(k.dy, at + i) * get(k.scale, i), normalized(get(k.sum, at + i), spread),
                                       mean_grad, mean_product, spread);
      const Real dx = d_sum * mask.factor(columns_from(i));
      put(d_sum, k.d_sum, at + i);
      put(dx, k.dx, at + i);
      add_to(range.sums[0], i, dx);
    }
  }
}

void drop(const float* x, Dropout dropout, const float* residual, float* y, RowRange range) {
  for (int64_t row = range.begin; row < range.end; ++row) {
    const int64_t at = row * range.width;
    const RowMask mask(dropout, row);
    for (int64_t i = 0; i < range.width; i += lanes)
      store(mul_add(load(x + at + i), mask.factor(columns_from(i)), get_or_zero(residual, at + i)), y + at + i);
  }
}

double sum_of_squares(const float* x, int64_t count) {
  constexpr int64_t slice = 1024;  // Short slices in float and their sum in double keep the error small.
  const int64_t whole = count / (2 * lanes) * (2 * lanes);
  double total = 0;
  for (int64_t begin = 0; begin < whole; begin += slice) {
    Real even = splat(0);
    Real odd = splat(0);
    for (int64_t i = begin; i < std::min(begin + slice, whole); i += 2 * lanes) {
      even = mul_add(load(x + i), load(x + i), even);
      odd = mul_add(load(x + i + lanes), load(x + i + lanes), odd);
    }
    total += sum_of(even + odd);
  }
  for (int64_t i = whole; i < count; ++i) total += x[i] * x[i];
  return total;
}

void adamw_pass(AdamwStep step, AdamwArrays arrays, float factor) {
  const int64_t whole = arrays.count / lanes * lanes;
  for (int64_t i = 0; i < whole; i += lanes) {
    Real weight = load(arrays.weights + i);
    Real first = load(arrays.first + i);
    Real second = load(arrays.second + i);
    adamw(step, get_or_zero(arrays.grads, i) * splat(factor), weight, first, second);
    store(weight, arrays.weights + i);
    store(first, arrays.first + i);
    store(second, arrays.second + i);
    if (arrays.grads != nullptr) store(splat(0), arrays.grads + i);
  }
  if (whole == arrays.count) return;
  // The rest goes through one padded vector, so that no result depends on where a shard ends.
  const std::array<float*, 4> own = {arrays.weights, arrays.grads, arrays.first, arrays.second};
  std::array<std::array<float, lanes>, 4> padded{};
  for (size_t i = 0; i < own.size(); ++i) {
    if (own[i] != nullptr) std::copy(own[i] + whole, own[i] + arrays.count, padded[i].begin());
  }
  adamw_pass(step, {padded[0].data(), padded[1].data(), padded[2].data(), padded[3].data(), lanes}, factor);
  for (size_t i = 0; i < own.size(); ++i) {
    if (own[i] != nullptr) std::copy_n(padded[i].begin(), arrays.count - whole, own[i] + whole);
  }
}

void scale(float* x, int64_t count, float factor) {
  int64_t i = 0;
  for (; i + lanes <= count; i += lanes) store(load(x + i) * splat(factor), x + i);
  for (; i < count; ++i) x[i] *= factor;
}

}  // namespace fettle::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace fettle::simd {

using namespace engine;

HWY_EXPORT(sum_columns);
HWY_EXPORT(bias_gelu);
HWY_EXPORT(bias_gelu_backward);
HWY_EXPORT(add_norm);
HWY_EXPORT(add_norm_backward);
HWY_EXPORT(drop);
HWY_EXPORT(sum_of_squares);
HWY_EXPORT(adamw_pass);
HWY_EXPORT(scale);

void run(const SumColumns& kernel, const RowRange& range) { HWY_DYNAMIC_DISPATCH(sum_columns)(kernel, range); }
void run(const BiasGelu& kernel, const RowRange& range) { HWY_DYNAMIC_DISPATCH(bias_gelu)(kernel, range); }
void run(const AddNorm& kernel, const RowRange& range) { HWY_DYNAMIC_DISPATCH(add_norm)(kernel, range); }

void run(const BiasGeluBackward& kernel, const RowRange& range) {
  HWY_DYNAMIC_DISPATCH(bias_gelu_backward)(kernel, range);
}

void run(const AddNormBackward& kernel, const RowRange& range) {
  HWY_DYNAMIC_DISPATCH(add_norm_backward)(kernel, range);
}

void drop(const float* x, const Dropout& dropout, const float* residual, float* y, const RowRange& range) {
  HWY_DYNAMIC_DISPATCH(drop)(x, dropout, residual, y, range);
}

double sum_of_squares(const float* x, int64_t count) { return HWY_DYNAMIC_DISPATCH(sum_of_squares)(x, count); }

void adamw(const AdamwStep& step, const AdamwArrays& arrays, float factor) {
  HWY_DYNAMIC_DISPATCH(adamw_pass)(step, arrays, factor);
}

void scale(float* x, int64_t count, float factor) { HWY_DYNAMIC_DISPATCH(scale)(x, count, factor); }

}  // namespace fettle::simd
#endif
