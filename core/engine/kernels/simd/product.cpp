// A layer's matrix products. They have few rows for the size of the weights, which come from memory each time, so a
// library spends much of the call on fetching and packing them. This kernel fetches while it multiplies.

#include "core/engine/kernels/simd/product.h"

#include <hwy/aligned_allocator.h>

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engine/kernels/simd/product.cpp"
#include <hwy/foreach_target.h>

#include "core/engine/kernels/simd/pairs-inl.h"
#include "core/engine/kernels/simd/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace fettle::simd::HWY_NAMESPACE {

// A patch of the result fills three quarters of the registers. A panel of b stays in the second-level cache while the
// strips of a pass by.
constexpr int height = 6;
constexpr int vectors = lanes == 16 ? 4 : 2;
constexpr int64_t panel_width = vectors * lanes;
constexpr int64_t most_depth = 512;
constexpr int64_t most_rows = 140 * int64_t{height};
constexpr int64_t line = 16;  // Floats in a cache line.

struct Span {
  int64_t begin;
  int64_t end;

  int64_t size() const { return end - begin; }
};

constexpr int64_t count_of(int64_t size, int64_t unit) { return (size + unit - 1) / unit; }

/// One of `parts` nearly equal parts, cut at multiples of `unit`.
Span part_of(Span whole, int64_t unit, int64_t part, int64_t parts) {
  const int64_t units = count_of(whole.size(), unit);
  return {std::min(whole.begin + units * part / parts * unit, whole.end),
          std::min(whole.begin + units * (part + 1) / parts * unit, whole.end)};
}

/// [depth, panel_width], padded with zeros.
void pack_panel(const Factor& b, int64_t depth, int64_t columns, float* panel) {
  int64_t done = 0;
  if (columns == panel_width && b.column_stride == 1) {
    for (; done < depth; ++done) {
#pragma GCC unroll 4
      for (int64_t i = 0; i < panel_width; i += lanes) store(load(b.at(done, 0) + i), panel + done * panel_width + i);
    }
  } else if (columns == panel_width) {
    done = depth / lanes * lanes;
    for (int64_t i = 0; i < panel_width; i += lanes) {
      for (int64_t k = 0; k < done; k += lanes)
        copy_transposed(b.at(k, i), b.column_stride, panel + k * panel_width + i, panel_width);
    }
  }
  for (int64_t k = done; k < depth; ++k) {
    for (int64_t i = 0; i < panel_width; ++i) panel[k * panel_width + i] = i < columns ? *b.at(k, i) : 0;
  }
}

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

/// Brings the next panel into the cache, a few lines for each patch.
class Lookahead {
 public:
  Lookahead(const Factor& b, Span depth, Span columns, int64_t patches)
      : start_(b.at(depth.begin, columns.begin)),
        stride_(std::max(b.row_stride, b.column_stride)),
        length_(b.column_stride == 1 ? columns.size() : depth.size()),
        runs_(columns.size() <= 0 ? 0 : (b.column_stride == 1 ? depth.size() : columns.size())),
        per_patch_(std::min<int64_t>(count_of(runs_ * count_of(length_, line), patches), 48)) {}

  HWY_INLINE void advance() {
    for (int64_t i = 0; i < per_patch_ && run_ < runs_; ++i) {
      __builtin_prefetch(start_ + run_ * stride_ + at_, 0, 2);
      if ((at_ += line) >= length_) {
        at_ = 0;
        ++run_;
      }
    }
  }

 private:
  const float* start_;
  int64_t stride_;
  int64_t length_;
  int64_t runs_;
  int64_t per_patch_;
  int64_t run_ = 0;
  int64_t at_ = 0;
};

/// Where a patch goes, and what is added to it: itself, a bias (with a stride of 0), or nothing.
struct Target {
  float* c;
  int64_t stride;
  const float* added;
  int64_t added_stride;
  int64_t rows;
  int64_t columns;
};

/// A patch's rows of the extra product's `a`, and the packed panel of its `b`.
struct ExtraPatch {
  const float* a;
  int64_t stride;
  const float* panel;
  int64_t depth;
};

using Sums = std::array<std::array<Real, vectors>, height>;

template <int Step, bool Pairs>
HWY_INLINE void accumulate(const std::array<const float*, height>& a, const float* panel, int64_t depth, Sums& sums) {
#pragma GCC unroll 2
  for (int64_t k = 0; k < depth; ++k) {
    std::array<Real, vectors> b;
#pragma GCC unroll 4
    for (int i = 0; i < vectors; ++i) b[i] = load(panel + k * panel_width + i * lanes);
#pragma GCC unroll 6
    for (int row = 0; row < height; ++row) {
      const Real factor = splat(a[row][k * Step]);
#pragma GCC unroll 4
      for (int i = 0; i < vectors; ++i)
        sums[row][i] = Pairs ? mul_add_pairs(factor, b[i], sums[row][i]) : mul_add(factor, b[i], sums[row][i]);
    }
  }
}

template <int Step, bool Pairs>
HWY_INLINE void multiply_patch(const std::array<const float*, height>& a, const float* panel, int64_t depth,
                               const ExtraPatch& extra, const Target& to) {
  Sums sums;
#pragma GCC unroll 6
  for (int row = 0; row < height; ++row) {
#pragma GCC unroll 4
    for (int i = 0; i < vectors; ++i) {
      sums[row][i] = splat(0);
      __builtin_prefetch(to.c + row * to.stride + i * lanes, 1);
    }
  }
  accumulate<Step, Pairs>(a, panel, depth, sums);
  if (extra.depth > 0) {
    std::array<const float*, height> rows;
#pragma GCC unroll 6
    for (int i = 0; i < height; ++i) rows[i] = extra.a + std::min<int64_t>(i, to.rows - 1) * extra.stride;
    accumulate<1, false>(rows, extra.panel, extra.depth, sums);
  }
  const bool whole = to.rows == height && to.columns == panel_width;
  std::array<float, height * panel_width> edge;
#pragma GCC unroll 6
  for (int row = 0; row < height; ++row) {
#pragma GCC unroll 4
    for (int i = 0; i < vectors; ++i) {
      const Real added = whole && to.added != nullptr ? load(to.added + row * to.added_stride + i * lanes) : splat(0);
      store(sums[row][i] + added, (whole ? to.c + row * to.stride : edge.data() + row * panel_width) + i * lanes);
    }
  }
  for (int64_t row = 0; !whole && row < to.rows; ++row) {
    for (int64_t i = 0; i < to.columns; ++i) {
      to.c[row * to.stride + i] =
          edge[row * panel_width + i] + (to.added != nullptr ? to.added[row * to.added_stride + i] : 0);
    }
  }
}

template <bool Pairs>
void multiply_block(const Product& p, Span rows, Span columns, Span depth) {
  thread_local const auto panel = hwy::AllocateAligned<float>(most_depth * panel_width);
  thread_local const auto strips = hwy::AllocateAligned<float>(most_depth * most_rows);
  thread_local const auto pairs = hwy::AllocateAligned<float>(Pairs ? most_depth * (panel_width + most_rows) : 1);
  thread_local const auto extra_panel = hwy::AllocateAligned<float>(most_extra_depth * panel_width);
  const int64_t extra_depth = depth.begin == 0 ? p.extra.depth : 0;
  const int64_t steps = count_of(depth.size(), Pairs ? 2 : 1);
  Factor left = p.a.from(rows.begin, depth.begin);
  if (Pairs) left = paired_along_depth(left, rows.size(), depth.size(), pairs.get() + most_depth * panel_width);
  const bool packs = left.column_stride != 1;
  if (packs) pack_strips(left, rows.size(), steps, strips.get());
  const bool adds = p.adds || depth.begin > 0;

  for (int64_t column = columns.begin; column < columns.end; column += panel_width) {
    const Span here{column, std::min(column + panel_width, columns.end)};
    Factor right = p.b.from(depth.begin, column);
    if (Pairs) right = paired_along_depth(right.transposed(), here.size(), depth.size(), pairs.get()).transposed();
    pack_panel(right, steps, here.size(), panel.get());
    if (extra_depth > 0) pack_panel(p.extra.b.from(0, column), extra_depth, here.size(), extra_panel.get());
    Lookahead next(p.b, depth, {here.end, std::min(here.end + panel_width, columns.end)},
                   count_of(rows.size(), height));
    for (int64_t row = rows.begin; row < rows.end; row += height) {
      float* c = p.c + row * p.c_stride + column;
      const float* bias = p.bias != nullptr ? p.bias + column : nullptr;
      const Target to{
          c,          p.c_stride, adds ? c : bias, adds ? p.c_stride : 0, std::min<int64_t>(height, rows.end - row),
          here.size()};
      const ExtraPatch extra{p.extra.a.at(row, 0), p.extra.a.row_stride, extra_panel.get(), extra_depth};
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
int row_parts_for(const Product& p, int parts) {
  constexpr int64_t packing = 24;  // Costs about as much as this many more rows or columns.
  const auto cost = [&](int row_parts) {
    return (count_of(count_of(p.rows, height), row_parts) * height + packing) *
           (count_of(count_of(p.columns, panel_width), parts / row_parts) * panel_width +
            (p.a.column_stride != 1 ? packing : 0));
  };
  int best = 1;
  for (int row_parts = 2; row_parts <= parts; ++row_parts) best = cost(row_parts) < cost(best) ? row_parts : best;
  return best;
}

void multiply(const Product& p, int part, int parts) {
  const int row_parts = row_parts_for(p, parts);
  const int column_parts = parts / row_parts;
  if (part >= row_parts * column_parts) return;
  const Span rows = part_of({0, p.rows}, height, part / column_parts, row_parts);
  const Span columns = part_of({0, p.columns}, panel_width, part % column_parts, column_parts);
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
