#pragma once

#include "core/engine/kernels/cuda/kernels.h"
#include "core/engine/kernels/generation_arguments.h"

namespace fettle::cuda {

/// A head's values are held by one warp.
inline constexpr int64_t widest_cached_head = 256;

void multiply_few_rows(const engine::FewRowProduct& product, Queue queue);
/// All arrays have the queue's type, and the entries lie on the device.
void attend_to_cache(const engine::CachedAttention& attention, Queue queue);

}  // namespace fettle::cuda
