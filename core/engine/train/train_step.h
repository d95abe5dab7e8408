#pragma once

#include "core/engine/optim/adamw.h"
#include "core/engine/train/executor.h"
#include "core/plan/job.h"
#include "core/runs/train_state.h"

namespace fettle::engine {

/// Things that any one worker may ask of all of them. They travel with the step's own reduction.
struct ControlFlags {
  bool stop = false;
  bool checkpoint = false;
};

struct StepResult {
  double loss = 0;
  double grad_norm = 0;  ///< Before clipping.
  int64_t tokens = 0;
  bool skipped = false;  ///< fp16 overflowed, on this worker or another.
  ControlFlags flags;
  Json metrics = Json::object();  ///< See `Objective::step_metrics`.
};

/// Takes optimizer steps. A step's result depends on its examples alone, not on how they are dealt or cut.
class TrainStep {
 public:
  TrainStep(ShardedModel& model, const Objective& objective, const Job& job, const TokenTable& tokens, Kernels kernels,
            GraphUse graphs);

  /// Takes step `state.step + 1` on these rows of the job.
  StepResult step(TrainState& state, std::span<const int64_t> rows, double rate,
                  const std::function<ControlFlags()>& flags = {});

  /// Frees the memory that graphs keep to themselves, and goes on without them.
  void drop_graphs(const std::string& reason) { executor_->drop_graphs(reason); }

  /// The most tokens in a micro-batch.
  int64_t budget(const TrainState& state) const;

 private:
  /// Nothing, with the model as it was, if memory ran out on any worker.
  std::optional<StepResult> try_step(TrainState& state, std::span<const int64_t> rows, double rate,
                                     const std::function<ControlFlags()>& flags);

  ShardedModel& model_;
  const Objective& objective_;
  const Job& job_;
  const TokenTable& tokens_;
  std::unique_ptr<StepExecutor> executor_;
  Adamw optimizer_;
};

}  // namespace fettle::engine
