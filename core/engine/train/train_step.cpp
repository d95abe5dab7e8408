#include "core/engine/train/train_step.h"

#include "core/base/random.h"
#include "core/engine/device.h"
#include "core/workers/protocol/findings.h"

namespace fettle::engine {
namespace {

// An overflow costs a step, and fine-tuning runs are short, so the scale starts low and grows slowly.
constexpr double first_loss_scale = 1024;
constexpr int64_t steps_before_growth = 500;
constexpr double lowest_loss_scale = 1.0 / 64;

/// What the workers sum at the end of a step. The objective's metrics follow the loss.
enum Total : int64_t { squared_norm, out_of_memory, graphs_dropped, stop, checkpoint, loss, first_metric };

/// What unscales and clips the gradient, or 0 if it is not to be used. It is worked out on the device, so that the
/// update can be queued before the host knows how the step went.
Tensor gradient_factor(const Tensor& totals, double loss_scale, double limit) {
  const Tensor norm = totals[squared_norm].sqrt();
  const Tensor usable = norm.add(totals[loss]).isfinite().logical_and_(totals[out_of_memory].eq(0));
  const double allowed = limit > 0 ? limit : INFINITY;
  const Tensor factor = norm.add(1e-6 * loss_scale).reciprocal_().mul_(allowed).clamp_max_(1 / loss_scale);
  return factor.masked_fill_(usable.logical_not_(), 0).to(at::kFloat);
}

/// Dynamic loss scaling for fp16.
void adapt_loss_scale(TrainState& state, bool overflowed) {
  state.steps_since_overflow = overflowed ? 0 : state.steps_since_overflow + 1;
  if (overflowed) {
    state.loss_scale /= 2;
  } else if (state.steps_since_overflow % steps_before_growth == 0) {
    state.loss_scale *= 2;
  }
  if (state.loss_scale < lowest_loss_scale)
    fail(findings::fp16_overflows({{"step", state.step}}).mended_by(options::precision.key, "fp32"));
}

}  // namespace

TrainStep::TrainStep(ShardedModel& model, const Objective& objective, const Job& job, const TokenTable& tokens,
                     Kernels kernels, GraphUse graphs)
    : model_(model),
      objective_(objective),
      job_(job),
      tokens_(tokens),
      executor_(make_executor(model, objective, tokens, job.targets, kernels, std::move(graphs))),
      optimizer_(model, {job.spec.training.weight_decay, job.spec.training.layer_decay}, kernels) {}

int64_t TrainStep::budget(const TrainState& state) const {
  const int64_t configured = job_.spec.hardware.micro_batch_tokens;
  return state.lowered_budget > 0 ? std::min(state.lowered_budget, configured) : configured;
}

StepResult TrainStep::step(TrainState& state, std::span<const int64_t> rows, double rate,
                           const std::function<ControlFlags()>& flags) {
  const bool scales = model_.type == at::kHalf;
  if (!scales || state.loss_scale == 0) {
    state.loss_scale = scales ? first_loss_scale : 0;
    state.steps_since_overflow = 0;
  }
  ++state.step;

  std::optional<StepResult> result;
  while (!result) result = try_step(state, rows, rate, flags);

  result->skipped = !std::isfinite(result->loss) || !std::isfinite(result->grad_norm);
  if (result->skipped && !scales) {
    fail(findings::loss_not_finite({{"step", state.step}})
             .mended_by(options::learning_rate.key, job_.spec.training.learning_rate / 10));
  }
  if (!result->skipped) ++state.updates;
  if (scales) adapt_loss_scale(state, result->skipped);
  return *result;
}

std::optional<StepResult> TrainStep::try_step(TrainState& state, std::span<const int64_t> rows, double rate,
                                              const std::function<ControlFlags()>& flags) {
  const uint64_t key = mix(stream_seed(job_.spec.training.seed, Stream::dropout), state.step);
  const StepPlan plan(tokens_, executor_->rows_to_run(rows), model_.group.size(), budget(state), key);
  const double normalizer = objective_.normalizer(tokens_, job_.targets, rows);
  const double scale = state.loss_scale > 0 ? state.loss_scale : 1;
  const std::vector<std::string> metric_names = objective_.step_metrics();
  const Tensor totals = zeros({first_metric + std::ssize(metric_names)}, model_.group.device(), at::kDouble);
  const std::optional<std::string> memory_error =
      executor_->run(plan, std::ssize(rows), scale / normalizer, totals.slice(0, loss));

  // The one place where the workers agree on what happens next.
  const ControlFlags own = flags ? flags() : ControlFlags();
  totals[squared_norm].add_(optimizer_.squared_norm());
  if (memory_error) totals[out_of_memory].fill_(1);
  if (memory_error && executor_->drop_graphs(*memory_error)) totals[graphs_dropped].fill_(1);
  if (own.stop) totals[stop].fill_(1);
  if (own.checkpoint) totals[checkpoint].fill_(1);
  const Download agreed = model_.group.sum(totals);
  if (!optimizer_.runs_ahead()) agreed();
  optimizer_.step(state.updates + 1, rate, gradient_factor(totals, scale, job_.spec.training.max_grad_norm));

  // The whole step is queued by now. While a GPU updates the weights, the host goes on to the next step.
  const Tensor host = agreed();
  const double* total = host.const_data_ptr<double>();
  if (total[out_of_memory] > 0) {
    // A worker that has freed its graphs may now have room for the same micro-batches.
    if (total[out_of_memory] > total[graphs_dropped]) state.lowered_budget = budget_after_oom(plan, memory_error);
    return std::nullopt;
  }
  Json metrics = Json::object();
  for (size_t i = 0; i < metric_names.size(); ++i) metrics[metric_names[i]] = total[first_metric + i] / normalizer;
  return StepResult{total[loss] / normalizer,
                    std::sqrt(total[squared_norm]) / scale,
                    plan.tokens(),
                    false,
                    {total[stop] > 0, total[checkpoint] > 0},
                    std::move(metrics)};
}

}  // namespace fettle::engine
