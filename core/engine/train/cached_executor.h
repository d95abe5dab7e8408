#pragma once

#include "core/engine/objectives/coupled_objective.h"
#include "core/engine/train/step_executor.h"

namespace fettle::engine {

/// Runs a step whose loss needs the vectors of all its examples, with the memory of one micro-batch (gradient caching).
///
/// Every micro-batch is run forward, and the workers share the vectors. Each then has the loss and its gradient by
/// those vectors, and takes its own micro-batches forward again and back. The second pass draws the same dropout as the
/// first. One micro-batch keeps its activations in between, so a step that has only one is computed only once.
class CachedExecutor : public StepExecutor {
 public:
  CachedExecutor(ShardedModel& model, const CoupledObjective& objective, const TokenTable& tokens,
                 const ExampleStore& targets, Kernels kernels)
      : model_(model), objective_(objective), tokens_(tokens), targets_(targets), kernels_(kernels) {}

  std::vector<int64_t> rows_to_run(std::span<const int64_t> examples) const override {
    return objective_.rows_to_run(targets_, examples);
  }
  std::optional<std::string> run(const StepPlan& plan, int64_t examples, double factor, const Tensor& sums) override;
  bool drop_graphs(const std::string& /*memory_error*/) override { return false; }

 private:
  /// [rows, width] → the gradient of `factor` × the summed loss, in the same shape. Rank 0 adds that sum to `loss`.
  Tensor vector_gradients(const Tensor& vectors, int64_t examples, double factor, const Tensor& loss) const;

  ShardedModel& model_;
  const CoupledObjective& objective_;
  const TokenTable& tokens_;
  const ExampleStore& targets_;
  Kernels kernels_;
};

}  // namespace fettle::engine
