#pragma once

#include "core/engine/tensor.h"

namespace fettle::engine {

/// The share of values in which our nf4 kernels differ from their references at all, from quantizing on the host to
/// expanding some rows on `device`.
double nf4_error(Kernels kernels, at::Device device, at::ScalarType type);

}  // namespace fettle::engine
