#pragma once

#include "core/engine/distributed/sharded_model.h"
#include "core/runs/train_state.h"

/// Checkpoints address tensors by parameter name, so they do not depend on the workers or the ZeRO stage that wrote
/// them. Every worker calls these; rank 0 writes.
namespace fettle::engine {

/// A save only hands its bytes to the system's cache, which needs no copy of the model. This is the slow rest: it waits
/// for the disk and gives the folder its name, and may run on another thread. Empty on all ranks but 0.
using Commit = std::function<void()>;

[[nodiscard]] Commit save_checkpoint(ShardedModel& model, const TrainState& state, const fs::path& folder);
/// Loads the weights and the optimizer. Frozen parameters are not in a checkpoint and come from `frozen`.
TrainState load_checkpoint(ShardedModel& model, const fs::path& folder, const ParameterSource& frozen);

/// Saves the trained weights with their validation logits, which may be empty.
[[nodiscard]] Commit save_best(ShardedModel& model, const Ragged<float>& logits, const fs::path& folder);

}  // namespace fettle::engine
