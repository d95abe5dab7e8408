#pragma once

#include "core/engine/distributed/sharded_model.h"
#include "core/engine/graphs/graph_cache.h"
#include "core/engine/objectives/objective.h"

namespace fettle::engine {

/// Runs this worker's part of a planned step, one micro-batch after another: by replaying graphs, or else eagerly.
class Executor {
 public:
  Executor(ShardedModel& model, const Objective& objective, const TokenTable& tokens, const ExampleStore& targets,
           Kernels kernels, GraphUse graphs);

  /// Leaves the gradient of `factor` × the summed loss in the model, and adds that sum and then the step's metrics
  /// to `sums`. If memory runs out, it still joins every collective, and returns what the allocator said.
  std::optional<std::string> run(const StepPlan& plan, double factor, const Tensor& sums);

  /// Graphs keep memory to themselves. Frees it for good, and says whether there were any.
  bool drop_graphs(const std::string& memory_error);

 private:
  ShardedModel& model_;
  const Objective& objective_;
  const TokenTable& tokens_;
  const ExampleStore& targets_;
  Kernels kernels_;
  GraphCache graphs_;
};

/// The budget to try after memory ran out on some worker. Throws if there is nothing left to split.
int64_t budget_after_oom(const StepPlan& plan, const std::optional<std::string>& own_error);

}  // namespace fettle::engine
