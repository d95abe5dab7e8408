// What the kernels share. Highway includes this once for each instruction set, hence the toggling guard.
#if defined(FETTLE_SIMD_VECTORS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FETTLE_SIMD_VECTORS_INL
#undef FETTLE_SIMD_VECTORS_INL
#else
#define FETTLE_SIMD_VECTORS_INL
#endif

#include <hwy/highway.h>

#include <array>

#include "core/engine/kernels/arguments.h"
#include "core/engine/kernels/simd/available.h"

HWY_BEFORE_NAMESPACE();
namespace fettle::simd::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<float, block> d;
constexpr hn::RebindToUnsigned<decltype(d)> words;
constexpr hn::RebindToSigned<decltype(d)> integers;
constexpr auto lanes = static_cast<int64_t>(hn::MaxLanes(d));

#define FETTLE_FORMULA HWY_INLINE
using Real = hn::Vec<decltype(d)>;
using Word = hn::Vec<decltype(words)>;

HWY_INLINE Real splat(float value) { return hn::Set(d, value); }
HWY_INLINE Word word(uint32_t value) { return hn::Set(words, value); }
HWY_INLINE Word columns_from(int64_t first) { return hn::Iota(words, 0) + word(static_cast<uint32_t>(first)); }
HWY_INLINE Real load(const float* from) { return hn::LoadU(d, from); }
HWY_INLINE void store(Real value, float* to) { hn::StoreU(value, d, to); }
HWY_INLINE float sum_of(Real value) { return hn::GetLane(hn::SumOfLanes(d, value)); }
HWY_INLINE Real mul_add(Real a, Real b, Real c) { return hn::MulAdd(a, b, c); }
HWY_INLINE Real absolute(Real x) { return hn::Abs(x); }
HWY_INLINE Real root(Real x) { return hn::Sqrt(x); }
HWY_INLINE Real if_negative(Real x, Real yes, Real no) { return hn::IfThenElse(hn::Lt(x, splat(0)), yes, no); }

// For the untyped arrays of `arguments.h`.
HWY_INLINE Real get(const void* array, int64_t at) { return load(static_cast<const float*>(array) + at); }
HWY_INLINE Real get_or_zero(const void* array, int64_t at) { return array != nullptr ? get(array, at) : splat(0); }
HWY_INLINE void put(Real value, void* array, int64_t at) { store(value, static_cast<float*>(array) + at); }
HWY_INLINE void add_to(float* sums, int64_t at, Real value) {
  if (sums != nullptr) store(load(sums + at) + value, sums + at);
}

template <int Bits>
HWY_INLINE Word xor_shift(Word x) {
  return hn::Xor(x, hn::ShiftRight<Bits>(x));
}

HWY_INLINE Real zero_if_below(Word x, int32_t threshold, Real value) {
  const auto below = hn::Lt(hn::BitCast(integers, hn::ShiftRight<1>(x)), hn::Set(integers, threshold));
  return hn::IfThenZeroElse(hn::RebindMask(d, below), value);
}

/// For x up to about 0, which is all that softmax and GELU need, in half the instructions of Highway's own.
HWY_INLINE Real exponential(Real x) {
  constexpr float lowest = -87;
  constexpr float rounder = 12583039;  // 1.5 × 2²³ + 127: adding it leaves a biased exponent in the low bits.
  const Real shifted = mul_add(x, splat(1.44269504F), splat(rounder));
  const Real twos = shifted - splat(rounder);
  const Real rest = mul_add(twos, splat(2.12194440e-4F), mul_add(twos, splat(-0.693359375F), x));
  Real series = mul_add(rest, splat(1.F / 720), splat(1.F / 120));
  series = mul_add(rest, series, splat(1.F / 24));
  series = mul_add(rest, series, splat(1.F / 6));
  series = mul_add(rest, series, splat(0.5F));
  series = mul_add(rest, mul_add(rest, series, splat(1)), splat(1));
  const Real power = hn::BitCast(d, hn::ShiftLeft<23>(hn::BitCast(words, shifted)));
  return hn::IfThenZeroElse(hn::Lt(x, splat(lowest)), series * power);
}

/// Transposes a square of `lanes` vectors in registers.
HWY_INLINE void transpose([[maybe_unused]] std::array<Real, lanes>& square) {
#if HWY_TARGET != HWY_SCALAR
#pragma GCC unroll 4
  for (int64_t round = 1; round < lanes; round *= 2) {
    const std::array<Real, lanes> rows = square;
#pragma GCC unroll 8
    for (int64_t i = 0; i < lanes / 2; ++i) {
      square[i] = hn::ConcatEven(d, rows[2 * i + 1], rows[2 * i]);
      square[i + lanes / 2] = hn::ConcatOdd(d, rows[2 * i + 1], rows[2 * i]);
    }
  }
#endif
}

/// to[j][i] = from[i][j] for a square of `lanes` floats.
HWY_INLINE void copy_transposed(const float* from, int64_t from_stride, float* to, int64_t to_stride) {
  std::array<Real, lanes> square;
#pragma GCC unroll 16
  for (int64_t i = 0; i < lanes; ++i) square[i] = load(from + i * from_stride);
  transpose(square);
#pragma GCC unroll 16
  for (int64_t i = 0; i < lanes; ++i) store(square[i], to + i * to_stride);
}

#include "core/engine/kernels/formulas-inl.h"
#undef FETTLE_FORMULA

}  // namespace fettle::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
