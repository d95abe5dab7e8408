#pragma once

#include "core/engine/kernels/projection.h"

/// Linear layers for generation, which has no backward pass and may hold its matrices in bf16 beside fp32 activations.
namespace fettle::engine {

/// While one lives, this thread's linear layers use a product that reads the weights once and as they lie. The caller
/// decides this and not the number of rows, so that a row's result does not depend on how many others there are.
class FewRows {
 public:
  explicit FewRows(bool wanted);
  FewRows(const FewRows&) = delete;
  FewRows& operator=(const FewRows&) = delete;
  ~FewRows();

 private:
  bool before_;
};

/// Whether that product can serve here. Without it, matrices in bf16 would be copied for every token.
bool widens_as_it_reads(at::Device device, Kernels kernels);

/// Whether `linear` must leave this product to `generation_linear`.
bool is_for_generation(const Tensor& x, const Weight& weight, Kernels kernels);
Tensor generation_linear(const Tensor& x, const Projection& projection, Kernels kernels);

}  // namespace fettle::engine
