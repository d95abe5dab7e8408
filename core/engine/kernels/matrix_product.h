#pragma once

#include <span>

#include "core/engine/kernels/weight.h"

/// Matrix products on plain memory: ours on a CPU, and cuBLAS on a GPU.
namespace fettle::engine {

/// A matrix that is stored by rows, and read as it is or transposed.
struct MatrixView {
  void* data;
  at::ScalarType type;
  int64_t stored_rows;
  int64_t stored_columns;
  int64_t stride;
  bool transposed = false;

  MatrixView t() const { return {data, type, stored_rows, stored_columns, stride, !transposed}; }
  int64_t rows() const { return transposed ? stored_columns : stored_rows; }
  int64_t columns() const { return transposed ? stored_rows : stored_columns; }
  /// Some of its columns, as it is read.
  MatrixView columns(int64_t first, int64_t count) const;
};

MatrixView matrix_of(const Tensor& x);
MatrixView matrix_of(const Weight& weight);
MatrixView gradient_of(const Weight& weight);

/// a × b, added to the columns of a product from `first_column` on. `a` is not transposed.
struct LowRankTerm {
  int64_t first_column;
  MatrixView a;
  MatrixView b;
};

/// c = a × b, or c += a × b. `c` is not transposed, and is in the type of the factors or in fp32.
struct MatrixProduct {
  MatrixView a;
  MatrixView b;
  MatrixView c;
  bool adds = false;
  const void* bias = nullptr;  ///< [columns]. Only a CPU adds it.
  /// In the order of their columns, without overlap. A CPU adds them while the sums are still in registers.
  std::span<const LowRankTerm> terms = {};
  bool is_normwise = false;  ///< Lets a CPU use Winograd's kernel: see `simd::Product`.
  float gpu_scale = 1;       ///< Multiplies a × b. Only a GPU applies it.
};

/// Whether `multiply` is the fast way to multiply matrices like `x`.
bool suits_products(const Tensor& x, Kernels kernels);

void multiply(const MatrixProduct& product, at::Device device);

}  // namespace fettle::engine
