// What the matrix kernels share: cutting a product up, packing a panel of b, and summing and storing a patch of c.
#if defined(FETTLE_SIMD_PANELS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FETTLE_SIMD_PANELS_INL
#undef FETTLE_SIMD_PANELS_INL
#else
#define FETTLE_SIMD_PANELS_INL
#endif

#include <hwy/aligned_allocator.h>

#include <algorithm>

#include "core/engine/kernels/simd/pairs-inl.h"
#include "core/engine/kernels/simd/product.h"
#include "core/engine/kernels/simd/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace fettle::simd::HWY_NAMESPACE {

constexpr int vectors = lanes == 16 ? 4 : 2;
constexpr int64_t panel_width = vectors * lanes;
constexpr int64_t line = 16;  // Floats in a cache line.

struct Span {
  int64_t begin;
  int64_t end;

  int64_t size() const { return end - begin; }
};

constexpr int64_t count_of(int64_t size, int64_t unit) { return (size + unit - 1) / unit; }

/// One of `parts` nearly equal parts, cut at multiples of `unit`.
inline Span part_of(Span whole, int64_t unit, int64_t part, int64_t parts) {
  const int64_t units = count_of(whole.size(), unit);
  return {std::min(whole.begin + units * part / parts * unit, whole.end),
          std::min(whole.begin + units * (part + 1) / parts * unit, whole.end)};
}

/// [depth, panel_width], padded with zeros.
inline void pack_panel(const Factor& b, int64_t depth, int64_t columns, float* panel) {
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
  HWY_INLINE Target(const Product& p, Span own_rows, Span own_columns, Span depth)
      : c(p.c + own_rows.begin * p.c_stride + own_columns.begin),
        stride(p.c_stride),
        first_row(own_rows.begin),
        rows(own_rows.size()),
        columns(own_columns.size()) {
    const bool adds = p.adds || depth.begin > 0;
    const float* bias = p.bias != nullptr ? p.bias + own_columns.begin : nullptr;
    added = adds ? c : bias;
    added_stride = adds ? stride : 0;
  }

  float* c;
  int64_t stride;
  int64_t first_row;
  int64_t rows;
  int64_t columns;
  const float* added;
  int64_t added_stride;
};

/// The columns of one panel, and the extra product that covers them, if one does.
struct PanelPlace {
  Span columns;
  ExtraProduct extra = {};  ///< Its `b` is the packed panel.
};

/// The panel that starts `columns`. It ends early where an extra product begins or ends.
inline PanelPlace next_panel(const Product& p, Span columns, Span depth, float* extra_panel) {
  PanelPlace place{{columns.begin, std::min(columns.begin + panel_width, columns.end)}};
  for (const ExtraProduct& extra : p.extras) {
    const int64_t end = extra.first_column + extra.columns;
    if (end <= columns.begin) continue;
    const bool covers = extra.first_column <= columns.begin;
    place.columns.end = std::min(place.columns.end, covers ? end : extra.first_column);
    if (covers && depth.begin == 0) {
      pack_panel(extra.b.from(0, columns.begin - extra.first_column), extra.depth, place.columns.size(), extra_panel);
      place.extra = extra;
      place.extra.b = {extra_panel, panel_width, 1};
    }
    break;
  }
  return place;
}

template <size_t Height>
using Sums = std::array<std::array<Real, vectors>, Height>;

template <int Step, bool Pairs, size_t Height>
HWY_INLINE void accumulate(const std::array<const float*, Height>& a, const float* panel, int64_t depth,
                           Sums<Height>& sums) {
#pragma GCC unroll 2
  for (int64_t k = 0; k < depth; ++k) {
    std::array<Real, vectors> b;
#pragma GCC unroll 4
    for (int i = 0; i < vectors; ++i) b[i] = load(panel + k * panel_width + i * lanes);
#pragma GCC unroll 6
    for (size_t row = 0; row < Height; ++row) {
      const Real factor = splat(a[row][k * Step]);
#pragma GCC unroll 4
      for (int i = 0; i < vectors; ++i)
        sums[row][i] = Pairs ? mul_add_pairs(factor, b[i], sums[row][i]) : mul_add(factor, b[i], sums[row][i]);
    }
  }
}

/// Adds the extra product to a patch, and stores it.
template <size_t Height>
HWY_INLINE void finish_patch(Sums<Height>& sums, const ExtraProduct& extra, const Target& to) {
  constexpr auto all_rows = static_cast<int64_t>(Height);
  if (extra.depth > 0) {
    std::array<const float*, Height> rows;
#pragma GCC unroll 6
    for (int i = 0; i < all_rows; ++i) rows[i] = extra.a.at(to.first_row + std::min<int64_t>(i, to.rows - 1), 0);
    accumulate<1, false>(rows, extra.b.data, extra.depth, sums);
  }
  const bool whole = to.rows == all_rows && to.columns == panel_width;
  std::array<float, Height * panel_width> edge;
#pragma GCC unroll 6
  for (int row = 0; row < all_rows; ++row) {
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

}  // namespace fettle::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
