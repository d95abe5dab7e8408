#pragma once

#include "core/engine/tensor.h"
#include "core/models/nf4.h"

/// Between values and blocks of nf4. Packed blocks are a flat fp32 tensor of `nf4::block_words` words each.
namespace fettle::engine {

/// `values` are on the host, in any floating-point type, and fill whole blocks. Only the host quantizes, so that every
/// device trains on the same model, and the merged model is built on that one too.
Tensor quantize_nf4(const Tensor& values, Kernels kernels = Kernels::fast);

/// A flat tensor of `type`, on the device of `packed`.
Tensor expand_nf4(const Tensor& packed, at::ScalarType type, Kernels kernels = Kernels::fast);

}  // namespace fettle::engine
