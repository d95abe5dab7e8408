#pragma once

#include "core/engine/kernels/cuda/kernels.h"

namespace fettle::cuda {

/// Writes the values of so many `nf4::Block`s, in the queue's type. `values` is aligned to 16 bytes.
void expand_nf4(const float* packed, int64_t blocks, void* values, Queue queue);

}  // namespace fettle::cuda
