#pragma once

#include "core/engine/kernels/dropout.h"
#include "core/engine/kernels/weight.h"
#include "core/models/activation.h"

/// The differentiable operations of a layer. Those with weights add their gradients straight to the flat buffers. Each
/// has a fused kernel and a reference implementation of stock operators. A bias, a residual or a shift may be absent.
namespace fettle::engine {

/// A small parameter as a tensor for stock operators. Undefined if the model has no such weight.
Tensor use(const Weight& weight);

/// [rows] → [rows, width]. The row `padding` gets no gradient.
Tensor embed(const Tensor& ids, const Weight& table, int64_t padding);

/// activation(x + bias)
Tensor activate(const Tensor& x, const Weight& bias, Activation activation, Kernels kernels);

/// What a block adds to the stream: dropout(x + bias) + residual.
struct Branch {
  Tensor x;
  Weight bias = {};
  Dropout dropout = {};
  Tensor residual = {};
};

struct Norm {
  Weight scale;
  Weight shift;
  double epsilon;
  bool copies_scale = false;  ///< For a block whose values sharding does not gather again for backward.
};

Tensor join(const Branch& branch, Kernels kernels);
/// LayerNorm(join(branch))
Tensor join_and_norm(const Branch& branch, const Norm& norm, Kernels kernels);

}  // namespace fettle::engine
