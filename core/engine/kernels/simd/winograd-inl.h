// A matrix kernel that trades a quarter of the multiplications for additions, by Winograd's inner product (1968):
//
//   a₀b₀ + a₁b₁ = (a₀ + b₁)(a₁ + b₀) − a₀a₁ − b₀b₁
//
// The last two terms belong to a row of a and to a column of b, so they are summed once, while packing. Zen 3 has two
// adders beside its two multipliers, and the plain kernel leaves them idle. Of every four steps along the depth, the
// first two are paired; pairing more is no faster. Rows and columns are scaled to a norm of 1, because the sums a + b
// would otherwise lose the smaller side's digits (Brent, 1970). No row's result depends on another row.
#if defined(FETTLE_SIMD_WINOGRAD_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FETTLE_SIMD_WINOGRAD_INL
#undef FETTLE_SIMD_WINOGRAD_INL
#else
#define FETTLE_SIMD_WINOGRAD_INL
#endif

#include <cmath>
#include <memory>

#include "core/engine/kernels/simd/panels-inl.h"

HWY_BEFORE_NAMESPACE();
namespace fettle::simd::HWY_NAMESPACE::winograd {

#if HWY_TARGET == HWY_AVX2 && HWY_ARCH_X86_64

constexpr int height = 4;
constexpr int64_t group = 4 * lanes;  // The depth is padded with zeros to a multiple of this.
constexpr int64_t most_depth = 320;   // A panel stays in the first-level cache.
constexpr int64_t most_rows = 1024;
constexpr int64_t panels_at_once = 6;
constexpr int64_t rows_at_once = 160;

/// Never decided by the number of rows, so that a text gets the same result in any batch.
inline bool suits(const Product& p) {
  // That instruction came with Zen 3. Later ones have AVX-512, where this kernel has not been tried.
  static const bool is_zen_3 = __builtin_cpu_is("amd") && __builtin_cpu_supports("vpclmulqdq");
  constexpr int64_t worth_packing = 192;
  return is_zen_3 && p.is_normwise && p.a.column_stride == 1 && std::min(p.columns, p.depth) >= worth_packing;
}

/// What packing divided some rows or columns by, and the sums of their pairs' products after that.
template <size_t Count>
struct Scaling {
  std::array<float, Count> norms;
  std::array<float, Count> pairs;
};

/// Zeros stay zeros, and their norm of 0 then makes the result exactly 0.
HWY_INLINE Real inverse_of(Real norm) { return hn::IfThenZeroElse(hn::Eq(norm, splat(0)), splat(1) / norm); }

HWY_INLINE float norm_of(const float* x, int64_t steps) {
  std::array<Real, 4> squares = {splat(0), splat(0), splat(0), splat(0)};
  for (int64_t k = 0; k < steps; k += group) {
#pragma GCC unroll 4
    for (int i = 0; i < 4; ++i) squares[i] = mul_add(load(x + k + i * lanes), load(x + k + i * lanes), squares[i]);
  }
  return std::sqrt(sum_of((squares[0] + squares[1]) + (squares[2] + squares[3])));
}

/// Scales rows into [steps, height]. With the rows apart, their loads would meet in one bank of the cache.
HWY_INLINE Scaling<height> pack_strip(const std::array<const float*, height>& rows, int64_t steps, float* strip) {
  Scaling<height> scaling;
  std::array<Real, height> inverses;
#pragma GCC unroll 4
  for (int i = 0; i < height; ++i) {
    scaling.norms[i] = norm_of(rows[i], steps);
    inverses[i] = inverse_of(splat(scaling.norms[i]));
  }
  for (int64_t k = 0; k < steps; k += lanes) {
    hn::StoreInterleaved4(load(rows[0] + k) * inverses[0], load(rows[1] + k) * inverses[1],
                          load(rows[2] + k) * inverses[2], load(rows[3] + k) * inverses[3], d, strip + k * height);
  }
  const hn::CappedTag<float, height> step;
  std::array pairs = {hn::Zero(step), hn::Zero(step), hn::Zero(step), hn::Zero(step)};
  for (const float* at = strip; at < strip + steps * height;) {
#pragma GCC unroll 4
    for (int i = 0; i < 4; ++i, at += 4 * int64_t{height})
      pairs[i] = hn::MulAdd(hn::LoadU(step, at), hn::LoadU(step, at + height), pairs[i]);
  }
  hn::StoreU((pairs[0] + pairs[1]) + (pairs[2] + pairs[3]), step, scaling.pairs.data());
  return scaling;
}

/// `steps` is the depth, padded with zeros to whole groups. The last strip is filled up with copies of the last row.
inline void pack_rows(const Factor& a, int64_t rows, int64_t depth, int64_t steps, float* strips,
                      Scaling<height>* scalings) {
  std::array<std::array<float, most_depth>, height> padded = {};
  for (int64_t first = 0; first < rows; first += height) {
    std::array<const float*, height> own;
    for (int i = 0; i < height; ++i) {
      own[i] = a.at(std::min(first + i, rows - 1), 0);
      for (int64_t k = 0; first + height + i < rows && k < depth; k += line)
        __builtin_prefetch(a.at(first + height + i, k));
      if (depth == steps) continue;
      std::copy_n(own[i], depth, padded[i].data());
      own[i] = padded[i].data();
    }
    scalings[first / height] = pack_strip(own, steps, strips + first * steps);
  }
}

/// Scales a packed panel in place.
inline Scaling<panel_width> scale_panel(float* panel, int64_t steps) {
  Scaling<panel_width> scaling;
  for (int64_t column = 0; column < panel_width; column += lanes) {
    const auto at = [&](int64_t k) { return panel + k * panel_width + column; };
    std::array<Real, 4> sums = {splat(0), splat(0), splat(0), splat(0)};
    for (int64_t k = 0; k < steps; k += 4) {
#pragma GCC unroll 4
      for (int i = 0; i < 4; ++i) sums[i] = mul_add(load(at(k + i)), load(at(k + i)), sums[i]);
    }
    const Real norm = root((sums[0] + sums[1]) + (sums[2] + sums[3]));
    const Real inverse = inverse_of(norm);
    sums.fill(splat(0));
    for (int64_t k = 0; k < steps;) {
#pragma GCC unroll 4
      for (int i = 0; i < 4; ++i, k += 4) {
        const Real left = load(at(k)) * inverse;
        const Real right = load(at(k + 1)) * inverse;
        store(left, at(k));
        store(right, at(k + 1));
        store(load(at(k + 2)) * inverse, at(k + 2));
        store(load(at(k + 3)) * inverse, at(k + 3));
        sums[i] = mul_add(left, right, sums[i]);
      }
    }
    store(norm, scaling.norms.data() + column);
    store((sums[0] + sums[1]) + (sums[2] + sums[3]), scaling.pairs.data() + column);
  }
  return scaling;
}

/// The patch and its operands take all 16 registers. Written in C++, it spills or not with the slightest change, and
/// then loses a third of its speed. Registers 8 to 11 hold b, and 12 to 15 the factors.
HWY_INLINE void add_steps(const float* strip, const float* panel, int64_t steps, Sums<height>& sums) {
  const float* end = strip + steps * height;
  asm(R"(
  .macro paired_row k, row, left, right
    vbroadcastss 16*\k+4*\row(%[a]), %%ymm12
    vbroadcastss 16*\k+4*\row+16(%[a]), %%ymm13
    vaddps %%ymm12, %%ymm10, %%ymm14
    vaddps %%ymm13, %%ymm8, %%ymm15
    vfmadd231ps %%ymm14, %%ymm15, \left
    vaddps %%ymm12, %%ymm11, %%ymm12
    vaddps %%ymm13, %%ymm9, %%ymm13
    vfmadd231ps %%ymm12, %%ymm13, \right
  .endm
  .macro plain_row k, row, left, right
    vbroadcastss 16*\k+4*\row(%[a]), %%ymm12
    vfmadd231ps %%ymm12, %%ymm8, \left
    vfmadd231ps %%ymm12, %%ymm9, \right
  .endm
  .macro step each, k
    vmovups 64*\k(%[b]), %%ymm8
    vmovups 64*\k+32(%[b]), %%ymm9
    \each \k, 0, %0, %1
    \each \k, 1, %2, %3
    \each \k, 2, %4, %5
    \each \k, 3, %6, %7
  .endm
  .macro four_steps first, third, fourth
    vmovups 64*\first+64(%[b]), %%ymm10
    vmovups 64*\first+96(%[b]), %%ymm11
    step paired_row, \first
    step plain_row, \third
    step plain_row, \fourth
  .endm
  .p2align 6
  1:
    four_steps 0, 2, 3
    four_steps 4, 6, 7
    add $8*16, %[a]
    add $8*64, %[b]
    cmp %[end], %[a]
    jb 1b
  .purgem paired_row
  .purgem plain_row
  .purgem step
  .purgem four_steps)"
      : "+x"(sums[0][0].raw), "+x"(sums[0][1].raw), "+x"(sums[1][0].raw), "+x"(sums[1][1].raw), "+x"(sums[2][0].raw),
        "+x"(sums[2][1].raw), "+x"(sums[3][0].raw), "+x"(sums[3][1].raw), [a] "+&r"(strip), [b] "+&r"(panel)
      : [end] "r"(end)
      : "xmm8", "xmm9", "xmm10", "xmm11", "xmm12", "xmm13", "xmm14", "xmm15", "cc", "memory");
}

HWY_INLINE Sums<height> sum_patch(const float* strip, const Scaling<height>& rows, const float* panel,
                                  const Scaling<panel_width>& columns, int64_t steps) {
  Sums<height> sums;
#pragma GCC unroll 4
  for (int row = 0; row < height; ++row) {
#pragma GCC unroll 4
    for (int i = 0; i < vectors; ++i) sums[row][i] = splat(-rows.pairs[row]) - load(columns.pairs.data() + i * lanes);
  }
  add_steps(strip, panel, steps, sums);
#pragma GCC unroll 4
  for (int row = 0; row < height; ++row) {
#pragma GCC unroll 4
    for (int i = 0; i < vectors; ++i)
      sums[row][i] = sums[row][i] * (splat(rows.norms[row]) * load(columns.norms.data() + i * lanes));
  }
  return sums;
}

/// Some rows of a, packed.
struct Strips {
  Span rows;
  const float* values;
  const Scaling<height>* scalings;
};

/// Some columns of b, packed.
struct Panel {
  alignas(line * sizeof(float)) std::array<float, most_depth * panel_width> values;
  std::array<float, most_extra_depth * panel_width> extra_values;
  Scaling<panel_width> scaling;
  PanelPlace place;
};

inline void multiply_panel(const Product& p, const Strips& strips, Span rows, const Panel& panel, Span depth,
                           Lookahead& next) {
  const int64_t steps = count_of(depth.size(), group) * group;
  for (int64_t row = rows.begin; row < rows.end; row += height) {
    const Target to(p, {row, std::min(row + height, rows.end)}, panel.place.columns, depth);
    next.advance();
    for (int64_t i = 0; i < to.rows; ++i) __builtin_prefetch(to.c + i * to.stride, 1);
    const int64_t at = row - strips.rows.begin;
    Sums<height> sums =
        sum_patch(strips.values + at * steps, strips.scalings[at / height], panel.values.data(), panel.scaling, steps);
    finish_patch(sums, panel.place.extra, to);
  }
}

/// A few panels and some strips at a time stay in the second-level cache.
inline void multiply_block(const Product& p, Span rows, Span columns, Span depth) {
  thread_local const auto panels = std::make_unique<std::array<Panel, panels_at_once>>();
  thread_local const auto values = hwy::AllocateAligned<float>(most_depth * most_rows);
  thread_local const auto scalings = hwy::AllocateAligned<Scaling<height>>(most_rows / height);
  const int64_t steps = count_of(depth.size(), group) * group;
  pack_rows(p.a.from(rows.begin, depth.begin), rows.size(), depth.size(), steps, values.get(), scalings.get());
  const Strips strips{rows, values.get(), scalings.get()};
  const int64_t bands = count_of(rows.size(), rows_at_once);

  for (int64_t column = columns.begin; column < columns.end;) {
    int64_t count = 0;
    for (; count < panels_at_once && column < columns.end; ++count) {
      Panel& panel = (*panels)[count];
      panel.place = next_panel(p, {column, columns.end}, depth, panel.extra_values.data());
      pack_panel(p.b.from(depth.begin, column), depth.size(), panel.place.columns.size(), panel.values.data());
      std::fill_n(panel.values.begin() + depth.size() * panel_width, (steps - depth.size()) * panel_width, 0);
      panel.scaling = scale_panel(panel.values.data(), steps);
      column = panel.place.columns.end;
    }
    Lookahead next(p.b, depth, {column, std::min(column + panels_at_once * panel_width, columns.end)},
                   count * count_of(rows.size(), height));
    for (int64_t band = 0; band < bands; ++band) {
      for (int64_t i = 0; i < count; ++i)
        multiply_panel(p, strips, part_of(rows, height, band, bands), (*panels)[i], depth, next);
    }
  }
}

inline void multiply(const Product& p, Span rows, Span columns) {
  const int64_t bands = count_of(rows.size(), most_rows);
  const int64_t slices = count_of(p.depth, most_depth);
  for (int64_t band = 0; band < bands; ++band) {
    for (int64_t slice = 0; slice < slices; ++slice)
      multiply_block(p, part_of(rows, height, band, bands), columns, part_of({0, p.depth}, group, slice, slices));
  }
}

#else

inline bool suits(const Product& /*p*/) { return false; }
inline void multiply(const Product& /*p*/, Span /*rows*/, Span /*columns*/) {}

#endif

}  // namespace fettle::simd::HWY_NAMESPACE::winograd
HWY_AFTER_NAMESPACE();

#endif
