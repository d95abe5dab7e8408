#pragma once

#include "core/engine/distributed/sharded_model.h"
#include "core/plan/generation.h"

namespace fettle::engine {

/// Answers a few requests with a model that is being trained. Every worker must call it with the same requests, which
/// are not empty and whose ids count from 0. Rank 0 computes and gets the answers; the others lend their shards.
std::vector<Completion> complete_together(ShardedModel& model, Kernels kernels,
                                          const std::vector<GenerationRequest>& requests, int64_t budget);

}  // namespace fettle::engine
