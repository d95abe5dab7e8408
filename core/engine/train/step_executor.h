#pragma once

#include "core/engine/distributed/sharded_model.h"
#include "core/engine/graphs/graph_cache.h"
#include "core/engine/objectives/objective.h"

namespace fettle::engine {

/// Runs this worker's part of a step.
class StepExecutor {
 public:
  virtual ~StepExecutor() = default;

  /// The rows of tokens that a step of these examples is planned over.
  virtual std::vector<int64_t> rows_to_run(std::span<const int64_t> examples) const = 0;

  /// Leaves the gradient of `factor` × the summed loss in the model, and adds that sum and then the step's metrics
  /// to `sums`. If memory runs out, it still joins every collective, and returns what the allocator said.
  virtual std::optional<std::string> run(const StepPlan& plan, int64_t examples, double factor, const Tensor& sums) = 0;

  /// Graphs keep memory to themselves. Frees it for good, and says whether there were any.
  virtual bool drop_graphs(const std::string& memory_error) = 0;
};

/// The one that suits the objective. It refers to its arguments.
std::unique_ptr<StepExecutor> make_executor(ShardedModel& model, const Objective& objective, const TokenTable& tokens,
                                            const ExampleStore& targets, Kernels kernels, GraphUse graphs);

}  // namespace fettle::engine
