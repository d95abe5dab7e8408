#include "core/engine/train/step_executor.h"

#include "core/engine/train/cached_executor.h"
#include "core/engine/train/executor.h"

namespace fettle::engine {

std::unique_ptr<StepExecutor> make_executor(ShardedModel& model, const Objective& objective, const TokenTable& tokens,
                                            const ExampleStore& targets, Kernels kernels, GraphUse graphs) {
  if (const auto* coupled = dynamic_cast<const CoupledObjective*>(&objective))
    return std::make_unique<CachedExecutor>(model, *coupled, tokens, targets, kernels);
  return std::make_unique<Executor>(model, objective, tokens, targets, kernels, std::move(graphs));
}

}  // namespace fettle::engine
