#pragma once

#include "core/engine/kernels/attention.h"

namespace fettle::engine {

struct AttentionCase {
  int64_t head_dim;
  AttentionMask mask;
  bool first_only;
  int64_t group = 1;  ///< Heads of the queries for each head of the keys.
};

/// The rounding error that a type is allowed, relative to the norm of the result.
double tolerance_of(at::ScalarType type);

/// The mean distance between pairs of tensors, relative to the norms of the expected ones.
double relative_error(const std::vector<Tensor>& found, const std::vector<Tensor>& expected);

/// How far the output and the gradients lie from the fp32 reference's, on random sequences of many lengths.
double attention_error(const AttentionCase& shape, Kernels kernels, at::Device device, at::ScalarType type);

/// How far backward's dropout masks lie from forward's. Zero up to rounding if they are the same.
double attention_dropout_error(Kernels kernels, at::Device device, at::ScalarType type, const AttentionMask& mask = {});

}  // namespace fettle::engine
