#pragma once

#include "core/engine/kernels/generation_arguments.h"
#include "core/engine/kernels/simd/available.h"

namespace fettle::simd {

/// Computes the outputs from `begin` to `end`. Each is summed in one order, whatever the other rows and outputs are.
void multiply_few_rows(const engine::FewRowProduct& product, int64_t begin, int64_t end);

/// For the query heads that share one head of keys and values.
void attend_to_cache(const engine::CachedAttention& attention, int64_t sequence, int64_t kv_head);

}  // namespace fettle::simd
