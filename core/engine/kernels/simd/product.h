#pragma once

#include <span>

#include "core/engine/kernels/simd/available.h"

namespace fettle::simd {

/// A matrix that is stored by rows or by columns: one of the strides is 1.
struct Factor {
  const float* data;
  int64_t row_stride;
  int64_t column_stride;

  const float* at(int64_t row, int64_t column) const { return data + row * row_stride + column * column_stride; }
  Factor from(int64_t row, int64_t column) const { return {at(row, column), row_stride, column_stride}; }
  Factor transposed() const { return {data, column_stride, row_stride}; }
};

inline constexpr int64_t most_extra_depth = 256;

/// A second product of little depth, which is added to some columns in passing, and always in fp32.
struct ExtraProduct {
  Factor a;  // [rows, depth], stored by rows
  Factor b;  // [depth, columns]
  int64_t depth;
  int64_t first_column;
  int64_t columns;
};

/// c = a × b + bias, or c += a × b.
struct Product {
  Factor a;  // [rows, depth]
  Factor b;  // [depth, columns]
  float* c;  // [rows, columns], stored by rows
  int64_t c_stride;
  int64_t rows;
  int64_t columns;
  int64_t depth;
  const float* bias;  ///< [columns], or null.
  bool adds;
  bool in_bf16;  ///< Rounds the factors to bf16, and sums in fp32. The processor must have AVX-512 BF16.
  std::span<const ExtraProduct> extras = {};  ///< In the order of their columns, without overlap.
  /// Allows Winograd's kernel, whose error is small beside the norms of a's row and b's column, but not beside each
  /// term. A weight's gradient must not use it: Adam would blow up the noise where a sum is exactly 0.
  bool is_normwise = false;
};

/// Whether this processor has the wide vectors that the kernel is tuned for.
bool multiplies_fast();

/// Computes one of `parts` disjoint parts. No result depends on how many there are.
void multiply(const Product& product, int part, int parts);

}  // namespace fettle::simd
