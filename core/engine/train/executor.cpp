#include "core/engine/train/executor.h"

#include "core/engine/train/layer_loop.h"
#include "core/workers/protocol/findings.h"

namespace fettle::engine {

Executor::Executor(ShardedModel& model, const Objective& objective, const TokenTable& tokens,
                   const ExampleStore& targets, Kernels kernels, GraphUse graphs)
    : model_(model),
      objective_(objective),
      tokens_(tokens),
      targets_(targets),
      kernels_(kernels),
      graphs_(model, kernels, std::move(graphs)) {
  TORCH_CHECK(!objective.couples_examples(), "A loss that couples examples cannot be summed over micro-batches");
  TORCH_CHECK(!graphs_.is_on() || !model.spec.is_decoder(), "A decoder's passes have no fixed shapes for a graph");
}

std::optional<std::string> Executor::run(const StepPlan& plan, int64_t /*examples*/, double factor,
                                         const Tensor& sums) {
  const std::vector<MicroBatch>& batches = plan.micro_batches(model_.group.rank());
  LayerLoop loop(model_, true, [&](const MicroBatch& batch) -> std::shared_ptr<BlockPass> {
    if (auto pass = graphs_.pass_for(tokens_, batch, &batch == &batches.front())) return pass;
    Batch packed(tokens_, batch, model_.spec, model_.group.device());
    packed.loss_factor = factor;
    return std::make_shared<EagerPass>(model_, kernels_, true, std::move(packed));
  });
  for (const MicroBatch& batch : batches) {
    loop.forward(batch, [&](const Tensor& outputs) {
      std::vector<int64_t> rows;
      for (const PlannedExample& example : batch) rows.push_back(example.row);
      const std::vector<Tensor> targets = objective_.collate(targets_, rows, outputs.device());
      const Tensor sum = objective_.summed_loss(outputs, targets);
      sums[0].add_(sum.detach());
      if (sums.numel() > 1) sums.slice(0, 1).add_(objective_.summed_metrics(outputs.detach(), targets));
      return sum.mul(factor);
    });
    loop.backward(&batch == &batches.back());
  }
  return loop.memory_error();
}

bool Executor::drop_graphs(const std::string& memory_error) {
  if (!graphs_.is_on()) return false;
  graphs_.turn_off(memory_error);
  return true;
}

int64_t budget_after_oom(const StepPlan& plan, const std::optional<std::string>& own_error) {
  if (const auto budget = plan.lowered_budget()) return *budget;
  const std::string detail =
      "one example of up to " + std::to_string(plan.longest()) + " tokens does not fit. " + own_error.value_or("");
  fail(findings::out_of_memory({{"detail", detail}}).mended_by("hardware.activation_checkpointing", true));
}

}  // namespace fettle::engine
