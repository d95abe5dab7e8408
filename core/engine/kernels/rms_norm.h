#pragma once

#include "core/engine/kernels/arguments.h"
#include "core/engine/kernels/weight.h"

namespace fettle::engine {

/// x / √(mean(x²) + epsilon) × scale, computed in fp32.
struct RmsNorm {
  Weight scale;
  double epsilon = 0;
  bool adds_one = false;  ///< Gemma stores scale − 1.

  RmsScale scale_data() const { return {scale.value_data(), adds_one ? 1.F : 0.F}; }
};

/// [rows, width] → [rows, width]
Tensor rms_norm(const Tensor& x, const RmsNorm& norm, Kernels kernels);

/// The residual stream, and what the next layer reads of it.
struct NormedStream {
  Tensor sum;
  Tensor normed;
};

/// x + residual, and its norm. Without a residual the sum is x, and using it in place of x still saves backward a pass.
NormedStream add_and_rms_norm(const Tensor& x, const Tensor& residual, const RmsNorm& norm, Kernels kernels);

/// The reference: stock operators over the last dimension of a tensor of any shape.
Tensor stock_rms_norm(const Tensor& x, const RmsNorm& norm);

}  // namespace fettle::engine
