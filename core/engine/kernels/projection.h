#pragma once

#include <functional>
#include <vector>

#include "core/engine/kernels/weight.h"

namespace fettle::engine {

/// A LoRA adapter on some of a part's outputs.
struct Adapter {
  int64_t first_row = 0;
  Weight a;  // [rank, inputs]
  Weight b;  // [rows, rank]
};

/// A linear layer with its adapters, which come in the order of their rows and do not overlap. Their `a` have one
/// rank, and lie one after another in one buffer.
struct Projection {
  Weight weight;
  Weight bias = {};
  std::vector<Adapter> adapters = {};
  double lora_scale = 1;
};

/// Computes a layer's input again for backward, from what an earlier operation keeps anyway.
using RemakeInput = std::function<Tensor()>;

/// [rows, inputs] → [rows, outputs]. The input is kept for backward only if something trains and `remake` is empty.
Tensor linear(const Tensor& x, const Projection& projection, Kernels kernels, const RemakeInput& remake = {});

/// Adds dyᵀ × x to the gradient of a weight that trains, with stock operators.
void add_product_to_gradient(const Weight& weight, const Tensor& dy, const Tensor& x);

}  // namespace fettle::engine
