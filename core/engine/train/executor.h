#pragma once

#include "core/engine/train/step_executor.h"

namespace fettle::engine {

/// Takes one micro-batch after another forward and back: by replaying graphs, or else eagerly.
class Executor : public StepExecutor {
 public:
  Executor(ShardedModel& model, const Objective& objective, const TokenTable& tokens, const ExampleStore& targets,
           Kernels kernels, GraphUse graphs);

  std::vector<int64_t> rows_to_run(std::span<const int64_t> examples) const override {
    return {examples.begin(), examples.end()};
  }
  std::optional<std::string> run(const StepPlan& plan, int64_t examples, double factor, const Tensor& sums) override;
  bool drop_graphs(const std::string& memory_error) override;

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
