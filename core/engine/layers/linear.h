#pragma once

#include "core/engine/kernels/gate.h"
#include "core/engine/kernels/ops.h"
#include "core/engine/kernels/projection.h"
#include "core/engine/layers/context.h"

namespace fettle::engine {

inline Projection projection_of(const LayerContext& context, const Module& module) {
  return {module.weight, module.bias, module.adapters, context.lora_scale};
}

/// [rows, inputs] → [rows, outputs]
inline Tensor project(const LayerContext& context, const Tensor& x, const Module& module,
                      const RemakeInput& remake = {}) {
  return linear(x, projection_of(context, module), context.kernels, remake);
}

/// For a caller whose next kernel adds the bias in passing.
inline Tensor project_without_bias(const LayerContext& context, const Tensor& x, const Module& module) {
  return linear(x, {module.weight, {}, module.adapters, context.lora_scale}, context.kernels);
}

/// The second half of a gated feed-forward layer: [rows, 2 × inputs] → [rows, outputs]. Backward computes the gate's
/// output again, so only `stacked` is kept.
inline Tensor gate_and_project(const LayerContext& context, const Tensor& stacked, Activation activation,
                               const Module& module) {
  const Kernels kernels = context.kernels;
  return linear(gate(stacked, activation, kernels), projection_of(context, module), kernels,
                [=, input = stacked.detach()] { return gate(input, activation, kernels); });
}

}  // namespace fettle::engine
