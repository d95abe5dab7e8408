#pragma once

#include "core/engine/tensor.h"

namespace fettle::engine {

/// Rounds contiguous fp32 values on the host to a 16-bit type, each up or down with the odds that leave its mean as it
/// is. The draws depend only on `key` and on a value's place, which counts from `first`.
///
/// A model that came in bf16 lies on bf16's grid, and fine-tuning moves many weights by less than half a step of it.
/// Rounding to the nearest would undo all those changes.
Tensor round_without_bias(const Tensor& values, at::ScalarType type, uint64_t key, int64_t first);

}  // namespace fettle::engine
