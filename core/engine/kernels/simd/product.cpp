// A layer's matrix products. They have few rows for the size of the weights, which come from memory each time, so a
// library spends much of the call on fetching and packing them. This kernel fetches while it multiplies.

#include "core/engine/kernels/simd/product.h"

#include <hwy/aligned_allocator.h>

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engine/kernels/simd/product.cpp"
#include <hwy/foreach_target.h>

#include "core/engine/kernels/simd/pairs-inl.h"
#include "core/engine/kernels/simd/panels-inl.h"
#include "core/engine/kernels/simd/vectors-inl.h"
#include "core/engine/kernels/simd/winograd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace fettle::simd::HWY_NAMESPACE {

// A patch of the result fills three quarters of the registers. A panel of b stays in the second-level cache while the
// strips of a pass by.
constexpr int height = 6;
constexpr int64_t most_depth = 512;
constexpr int64_t most_rows = 140 * int64_t{height};

/// Copies some of a matrix that is stored by columns into [strips, depth, height], padded with zeros.
void pack_strips(const Factor& a, int64_t rows, int64_t depth, float* strips) {
  constexpr int64_t at_once = 8;  // Few enough streams for the processor's own prefetching.
  for (int64_t first = 0; first < depth; first += at_once) {
    for (int64_t row = 0; row < rows; row += height) {
      for (int64_t k = first; k < std::min(first + at_once, depth); ++k) {
        const float* from = a.at(row, k);
        float* to = strips + row * depth + k * height;
        if (row + height <= rows) {
          hwy::CopyBytes<height * sizeof(float)>(from, to);
        } else {
          for (int i = 0; i < height; ++i) to[i] = row + i < rows ? from[i] : 0;
        }
      }
    }
  }
}

template <int Step, bool Pairs>
HWY_INLINE void multiply_patch(const std::array<const float*, height>& a, const float* panel, int64_t depth,
                               const ExtraProduct& extra, const Target& to) {
  Sums<height> sums;
#pragma GCC unroll 6
  for (int row = 0; row < height; ++row) {
#pragma GCC unroll 4
    for (int i = 0; i < vectors; ++i) {
      sums[row][i] = splat(0);
      __builtin_prefetch(to.c + row * to.stride + i * lanes, 1);
    }
  }
  accumulate<Step, Pairs>(a, panel, depth, sums);
  finish_patch(sums, extra, to);
}

template <bool Pairs>
void multiply_block(const Product& p, Span rows, Span columns, Span depth) {
  thread_local const auto panel = hwy::AllocateAligned<float>(most_depth * panel_width);
  thread_local const auto strips = hwy::AllocateAligned<float>(most_depth * most_rows);
  thread_local const auto pairs = hwy::AllocateAligned<float>(Pairs ? most_depth * (panel_width + most_rows) : 1);
  thread_local const auto extra_panel = hwy::AllocateAligned<float>(most_extra_depth * panel_width);
  const int64_t steps = count_of(depth.size(), Pairs ? 2 : 1);
  Factor left = p.a.from(rows.begin, depth.begin);
  if (Pairs) left = paired_along_depth(left, rows.size(), depth.size(), pairs.get() + most_depth * panel_width);
  const bool packs = left.column_stride != 1;
  if (packs) pack_strips(left, rows.size(), steps, strips.get());

  for (int64_t column = columns.begin; column < columns.end;) {
    const auto [here, extra] = next_panel(p, {column, columns.end}, depth, extra_panel.get());
    column = here.end;
    Factor right = p.b.from(depth.begin, here.begin);
    if (Pairs) right = paired_along_depth(right.transposed(), here.size(), depth.size(), pairs.get()).transposed();
    pack_panel(right, steps, here.size(), panel.get());
    Lookahead next(p.b, depth, {here.end, std::min(here.end + panel_width, columns.end)},
                   count_of(rows.size(), height));
    for (int64_t row = rows.begin; row < rows.end; row += height) {
      const Target to(p, {row, std::min(row + height, rows.end)}, here, depth);
      next.advance();
      std::array<const float*, height> a;
      if (packs) {
        for (int i = 0; i < height; ++i) a[i] = strips.get() + (row - rows.begin) * steps + i;
        multiply_patch<height, Pairs>(a, panel.get(), steps, extra, to);
      } else {
        for (int i = 0; i < height; ++i) a[i] = left.at(std::min(row + i, rows.end - 1) - rows.begin, 0);
        multiply_patch<1, Pairs>(a, panel.get(), steps, extra, to);
      }
    }
  }
}

/// Into how many bands of rows to cut the result, so that the largest part, with its packing, takes the least time.
int row_parts_for(const Product& p, int parts, bool packs_a) {
  constexpr int64_t packing = 24;  // Costs about as much as this many more rows or columns.
  const auto cost = [&](int row_parts) {
    return (count_of(count_of(p.rows, height), row_parts) * height + packing) *
           (count_of(count_of(p.columns, panel_width), parts / row_parts) * panel_width + (packs_a ? packing : 0));
  };
  int best = 1;
  for (int row_parts = 2; row_parts <= parts; ++row_parts) best = cost(row_parts) < cost(best) ? row_parts : best;
  return best;
}

void multiply(const Product& p, int part, int parts) {
  const bool by_winograd = winograd::suits(p);
  const int row_parts = row_parts_for(p, parts, by_winograd || p.a.column_stride != 1);
  const int column_parts = parts / row_parts;
  if (part >= row_parts * column_parts) return;
  const Span rows = part_of({0, p.rows}, height, part / column_parts, row_parts);
  const Span columns = part_of({0, p.columns}, panel_width, part % column_parts, column_parts);
  if (by_winograd) return winograd::multiply(p, rows, columns);
  const int64_t bands = count_of(rows.size(), most_rows);
  const bool in_pairs = has_pairs && p.in_bf16;
  const int64_t slices = count_of(p.depth, in_pairs ? 2 * most_depth : most_depth);
  auto block = multiply_block<false>;
  if (in_pairs) block = multiply_block<has_pairs>;
  for (int64_t band = 0; band < bands; ++band) {
    for (int64_t slice = 0; slice < slices; ++slice)
      block(p, part_of(rows, height, band, bands), columns, part_of({0, p.depth}, line, slice, slices));
  }
}

bool multiplies_fast() { return lanes >= 8; }

}  // namespace fettle::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace fettle::simd {

HWY_EXPORT(multiply);
HWY_EXPORT(multiplies_fast);

void multiply(const Product& product, int part, int parts) { HWY_DYNAMIC_DISPATCH(multiply)(product, part, parts); }

bool multiplies_fast() { return HWY_DYNAMIC_DISPATCH(multiplies_fast)(); }

}  // namespace fettle::simd
#endif
