#include "core/engine/kernels/simd/attention.h"

#include <array>
#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engine/kernels/simd/attention.cpp"
#include <hwy/foreach_target.h>

#include "core/engine/kernels/simd/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace fettle::simd::HWY_NAMESPACE {

using engine::Tile;

constexpr float hidden_score = -1e30F;

/// Queries whose scores are held at once: few enough to stay in the cache. A causal strip computes some that it hides.
constexpr int64_t strip_of(const HeadAttention& head) { return head.mask.causal ? 24 : 48; }

constexpr int64_t padded(int64_t count) { return (count + block - 1) / block * block; }

/// The left side of a product, which may be stored transposed.
struct Left {
  const float* data;
  int64_t row_stride;
  int64_t depth_stride;
};

Left plain(Rows rows) { return {rows.data, rows.stride, 1}; }
Left transposed(Rows rows) { return {rows.data, 1, rows.stride}; }

/// `Height` rows and two vectors of a product, held in registers.
template <int Height>
HWY_INLINE void multiply_patch(Left a, Rows b, Rows c, int64_t depth, bool add) {
  std::array<Real, Height> left;
  std::array<Real, Height> right;
#pragma GCC unroll 12
  for (int row = 0; row < Height; ++row) {
    left[row] = add ? load(c[row]) : splat(0);
    right[row] = add ? load(c[row] + lanes) : splat(0);
  }
  for (int64_t k = 0; k < depth; ++k) {
    const Real b_left = load(b[k]);
    const Real b_right = load(b[k] + lanes);
#pragma GCC unroll 12
    for (int row = 0; row < Height; ++row) {
      const Real factor = splat(a.data[row * a.row_stride + k * a.depth_stride]);
      left[row] = mul_add(factor, b_left, left[row]);
      right[row] = mul_add(factor, b_right, right[row]);
    }
  }
#pragma GCC unroll 12
  for (int row = 0; row < Height; ++row) {
    store(left[row], c[row]);
    store(right[row], c[row] + lanes);
  }
}

/// c = a × b, or c += a × b. A library's product costs more to call than a short text's attention costs to compute.
void multiply(Left a, Rows b, Rows c, int64_t rows, int64_t columns, int64_t depth, bool add) {
  for (int64_t column = 0; column < columns; column += 2 * lanes) {
    const Rows b_part{b.data + column, b.stride};
    for (int64_t row = 0; row < rows;) {
      const Left a_part{a.data + row * a.row_stride, a.row_stride, a.depth_stride};
      const Rows c_part{c[row] + column, c.stride};
      if (lanes == 16 && rows - row >= 12) {
        multiply_patch<12>(a_part, b_part, c_part, depth, add);
        row += 12;
      } else if (rows - row >= 6) {
        multiply_patch<6>(a_part, b_part, c_part, depth, add);
        row += 6;
      } else if (rows - row >= 2) {
        multiply_patch<2>(a_part, b_part, c_part, depth, add);
        row += 2;
      } else {
        multiply_patch<1>(a_part, b_part, c_part, depth, add);
        row += 1;
      }
    }
  }
}

HWY_INLINE void copy_row(const float* from, float* to, int64_t count) {
  int64_t i = 0;
  for (; i + lanes <= count; i += lanes) store(load(from + i), to + i);
  for (; i < count; ++i) to[i] = from[i];
}

/// A thread's working copies, with rows wide enough for whole patches. They are reused, so steps do not allocate. What
/// lies past a row's end is stale, and only ever flows into columns that are hidden or not read.
class Scratch {
 public:
  Scratch(const HeadAttention& head, const Tile& tile) : head_(head), tile_(tile) {}

  Rows take(int64_t rows, int64_t columns) {
    thread_local std::array<std::vector<float>, 12> buffers;
    // The odd multiple keeps a column's elements out of one cache set.
    const int64_t stride = (columns + 2 * block - 1) / (2 * block) * (2 * block) + block;
    std::vector<float>& buffer = buffers.at(used_++);
    if (std::ssize(buffer) < (padded(rows) + 1) * stride) buffer.resize((padded(rows) + 1) * stride);
    return {buffer.data() + (block - reinterpret_cast<uintptr_t>(buffer.data()) / sizeof(float) % block), stride};
  }

  /// [tile keys, head_dim]
  Rows keys_of(Rows source) {
    const Rows copy = take(tile_.keys, head_.head_dim);
    for (int64_t key = 0; key < tile_.keys; ++key) copy_row(source[tile_.key_position(key)], copy[key], head_.head_dim);
    return copy;
  }

  /// From `keys_of` to [head_dim, tile keys], with zeros for the padding.
  Rows transposed_keys(Rows keys, float scale) {
    const Rows copy = take(head_.head_dim, tile_.keys);
    for (int64_t key = 0; key < padded(tile_.keys); key += lanes) {
      for (int64_t column = 0; column < head_.head_dim; column += lanes) {
        std::array<Real, lanes> square;
#pragma GCC unroll 16
        for (int64_t i = 0; i < lanes; ++i)
          square[i] = key + i < tile_.keys ? load(keys[key + i] + column) * splat(scale) : splat(0);
        transpose(square);
#pragma GCC unroll 16
        for (int64_t i = 0; i < lanes; ++i) store(square[i], copy[column + i] + key);
      }
    }
    return copy;
  }

 private:
  const HeadAttention& head_;
  const Tile& tile_;
  size_t used_ = 0;
};

Rows from_row(Rows rows, int64_t first) { return {rows[first], rows.stride}; }

void copy_rows(Rows from, Rows to, int64_t rows, int64_t columns) {
  for (int64_t row = 0; row < rows; ++row) copy_row(from[row], to[row], columns);
}

/// How many of a tile's keys the queries before `end` need.
int64_t keys_before(const HeadAttention& head, const Tile& tile, int64_t end) {
  return head.mask.causal ? tile.column_of(end) : tile.keys;
}

/// Of the tile's first `keys` and their padding, hides those that this query does not see.
void hide_unseen(const HeadAttention& head, const Tile& tile, int64_t query, float* scores, int64_t keys) {
  int64_t end = keys_before(head, tile, query + 1);
  if (const int64_t window = head.mask.window; window >= 0) {
    end = std::min(end, tile.column_of(query + window + 1));
    for (int64_t i = head.mask.global_first ? 1 : 0; i < tile.column_of(query - window); ++i) scores[i] = hidden_score;
  }
  std::fill(scores + end, scores + padded(keys), hidden_score);
}

/// Turns scores into probabilities after dropout, and returns the logarithm of their normaliser.
float softmax(float* scores, int64_t count, const RowMask& mask) {
  Real top = splat(hidden_score);
  for (int64_t i = 0; i < count; i += lanes) top = hn::Max(top, load(scores + i));
  top = hn::MaxOfLanes(d, top);
  Real sum = splat(0);
  for (int64_t i = 0; i < count; i += lanes) {
    const Real weight = exponential(load(scores + i) - top);
    sum = sum + weight;
    store(weight * mask.factor(columns_from(i)), scores + i);
  }
  const float total = sum_of(sum);
  for (int64_t i = 0; i < count; i += lanes) store(load(scores + i) * splat(1 / total), scores + i);
  return hn::GetLane(top) + std::log(total);
}

void attention(const HeadAttention& head) {
  const int64_t strip = strip_of(head);
  for (const Tile& tile : tiles_of(head.queries, head.keys, head.mask)) {
    Scratch scratch(head, tile);
    const Rows k_t = scratch.transposed_keys(scratch.keys_of(head.k), head.scale);
    const Rows v = scratch.keys_of(head.v);
    const Rows scores = scratch.take(std::min(strip, tile.queries), tile.keys);
    const Rows out = scratch.take(std::min(strip, tile.queries), head.head_dim);
    for (int64_t first = tile.first_query; first < tile.first_query + tile.queries; first += strip) {
      const int64_t rows = std::min(strip, tile.first_query + tile.queries - first);
      const int64_t keys = keys_before(head, tile, first + rows);
      multiply(plain(from_row(head.q, first)), k_t, scores, rows, keys, head.head_dim, false);
      for (int64_t row = 0; row < rows; ++row) {
        hide_unseen(head, tile, first + row, scores[row], keys);
        head.log_sums[first + row] = softmax(scores[row], padded(keys), RowMask(head.dropout, first + row));
      }
      multiply(plain(scores), v, out, rows, head.head_dim, keys, false);
      copy_rows(out, from_row(head.out, first), rows, head.head_dim);
    }
  }
}

/// Turns one query's scores into probabilities after dropout, and the gradient of those into that of the scores.
void softmax_backward(const HeadAttention& head, const float* d_out, int64_t query, float* scores, float* grads,
                      int64_t count) {
  float expected = 0;  // The probability-weighted mean of the gradients.
#pragma omp simd reduction(+ : expected)
  for (int64_t i = 0; i < head.head_dim; ++i) expected += d_out[i] * head.out[query][i];
  const RowMask mask(head.dropout, query);
  const Real log_sum = splat(head.log_sums[query]);
  const Real scale = splat(head.scale);
  for (int64_t i = 0; i < count; i += lanes) {
    const Real probability = exponential(load(scores + i) - log_sum);
    const Real kept = mask.factor(columns_from(i));
    store(probability * kept, scores + i);
    store(probability * scale * hn::MulSub(load(grads + i), kept, splat(expected)), grads + i);
  }
}

void tile_backward(const HeadAttention& head, const HeadGradients& grads, const Tile& tile) {
  const int64_t dim = head.head_dim;
  const int64_t strip = strip_of(head);
  const int64_t height = std::min(strip, tile.queries);
  Scratch scratch(head, tile);
  const Rows k = scratch.keys_of(head.k);
  const Rows k_t = scratch.transposed_keys(k, head.scale);
  const Rows v_t = scratch.transposed_keys(scratch.keys_of(head.v), 1);
  const Rows scores = scratch.take(height, tile.keys);
  const Rows d_scores = scratch.take(height, tile.keys);
  const Rows q = scratch.take(height, dim);
  const Rows d_out = scratch.take(height, dim);
  const Rows d_q = scratch.take(height, dim);
  const Rows d_k = scratch.take(tile.keys, dim);
  const Rows d_v = scratch.take(tile.keys, dim);
  if (head.mask.causal) {  // The first queries do not reach all keys.
    std::fill_n(d_k.data, tile.keys * d_k.stride, 0);
    std::fill_n(d_v.data, tile.keys * d_v.stride, 0);
  }
  for (int64_t first = tile.first_query; first < tile.first_query + tile.queries; first += strip) {
    const int64_t rows = std::min(strip, tile.first_query + tile.queries - first);
    const int64_t keys = keys_before(head, tile, first + rows);
    copy_rows(from_row(head.q, first), q, rows, dim);
    copy_rows(from_row(grads.out, first), d_out, rows, dim);
    multiply(plain(q), k_t, scores, rows, keys, dim, false);
    multiply(plain(d_out), v_t, d_scores, rows, keys, dim, false);
    for (int64_t row = 0; row < rows; ++row) {
      hide_unseen(head, tile, first + row, scores[row], keys);
      softmax_backward(head, d_out[row], first + row, scores[row], d_scores[row], padded(keys));
    }
    const bool adds = head.mask.causal || first > tile.first_query;
    multiply(transposed(scores), d_out, d_v, keys, dim, rows, adds);
    multiply(transposed(d_scores), q, d_k, keys, dim, rows, adds);
    multiply(plain(d_scores), k, d_q, rows, dim, keys, false);
    copy_rows(d_q, from_row(grads.q, first), rows, dim);
  }
  if (head.mask.window < 0) {
    copy_rows(d_k, grads.k, tile.keys, dim);
    return copy_rows(d_v, grads.v, tile.keys, dim);
  }
  for (int64_t key = 0; key < tile.keys; ++key) {  // Tiles of a window share keys.
    float* k_grad = grads.k[tile.key_position(key)];
    float* v_grad = grads.v[tile.key_position(key)];
#pragma omp simd
    for (int64_t i = 0; i < dim; ++i) {
      k_grad[i] += d_k[key][i];
      v_grad[i] += d_v[key][i];
    }
  }
}

void attention_backward(const HeadAttention& head, const HeadGradients& grads) {
  for (int64_t key = 0; head.mask.window >= 0 && key < head.keys; ++key) {
    std::fill_n(grads.k[key], head.head_dim, 0);
    std::fill_n(grads.v[key], head.head_dim, 0);
  }
  for (const Tile& tile : tiles_of(head.queries, head.keys, head.mask)) tile_backward(head, grads, tile);
}

}  // namespace fettle::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace fettle::simd {

HWY_EXPORT(attention);
HWY_EXPORT(attention_backward);

void attention(const HeadAttention& head) { HWY_DYNAMIC_DISPATCH(attention)(head); }

void attention_backward(const HeadAttention& head, const HeadGradients& grads) {
  HWY_DYNAMIC_DISPATCH(attention_backward)(head, grads);
}

}  // namespace fettle::simd
#endif
