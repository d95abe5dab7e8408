#pragma once

#include <optional>

#include <memory>
#include "core/engine/distributed/sharded_model.h"
#include "core/engine/train/block_pass.h"
#include "core/plan/step_plan.h"

namespace fettle::engine {

/// Drives one micro-batch through the blocks and back, with the collectives between them.
///
/// A worker with an empty micro-batch, or one that has run out of memory, computes nothing but still joins every
/// collective, so that the others never wait for it in vain.
class LayerLoop {
 public:
  using MakePass = std::function<std::shared_ptr<BlockPass>(const MicroBatch&)>;

  LayerLoop(ShardedModel& model, bool training, MakePass make_pass)
      : model_(model), training_(training), make_pass_(std::move(make_pass)) {}

  /// `use_logits` gets the head's outputs in fp32 and returns what backward starts from.
  void forward(const MicroBatch& entries, const std::function<Tensor(const Tensor&)>& use_logits);
  void backward(bool last_micro_batch);

  // `forward` in its parts, for a loss that has to wait for other micro-batches. A dropped one calls neither function.
  void run_blocks(const MicroBatch& entries);
  void read_outputs(const std::function<void(const Tensor&)>& read);
  void use_outputs(const std::function<Tensor(const Tensor&)>& use_logits);

  /// For what the collectives need: after giving up the micro-batch, there should be room.
  void retry_after_oom(const std::function<void()>& work);

  /// What the allocator said, if memory ran out.
  const std::optional<std::string>& memory_error() const { return memory_error_; }

 private:
  void make_ready(int64_t block, int64_t next);
  /// Runs `work`; if memory runs out, gives up the micro-batch and returns false.
  bool try_or_drop_batch(const std::function<void()>& work);

  ShardedModel& model_;
  bool training_;
  MakePass make_pass_;
  std::shared_ptr<BlockPass> pass_;  ///< Null while there is nothing to compute.
  std::optional<std::string> memory_error_;
};

}  // namespace fettle::engine
