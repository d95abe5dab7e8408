#pragma once

#include "core/engine/tensor.h"
#include "core/models/activation.h"

namespace fettle::engine {

/// [rows, 2 × width] → [rows, width]: the activated first half times the second. Backward needs only `stacked`.
Tensor gate(const Tensor& stacked, Activation activation, Kernels kernels);

}  // namespace fettle::engine
