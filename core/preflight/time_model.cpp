#include "core/preflight/time_model.h"

#include <cmath>

namespace fettle {
namespace {

constexpr double fp32_bytes = 4;

// The least that one layer's forward and backward pass take. The first two reproduce the measured steps of BERT-base on
// an H100, in bf16 and in fp32. The third is an assumption.
constexpr double packed_launch_seconds = 0.68e-3;
constexpr double dense_launch_seconds = 1.74e-3;
constexpr double replay_seconds = 0.21e-3;

// Assumed shares of the peak rates.
constexpr double tensor_core_share = 0.35;
constexpr double fp32_share = 0.6;
constexpr double bandwidth_share = 0.8;

constexpr double collective_latency_seconds = 50e-6;
constexpr double update_bytes_per_parameter = 36;
constexpr double main_memory_bytes_per_second = 30e9;

/// Seconds of a micro-batch, on a card that waits for no other.
struct PassTime {
  double forward = 0;
  double backward = 0;
};

PassTime time_pass(const Workload& workload, const RunSpec& spec, const Pace& pace, double tokens) {
  const double share = spec.hardware.precision == "fp32" ? fp32_share : tensor_core_share;
  const double seconds_per_flop = tokens / (share * pace.card.flops(spec.hardware.precision));
  const double eager = workload.has_dense_attention() ? dense_launch_seconds : packed_launch_seconds;
  const double launches = spec.hardware.cuda_graphs == true ? replay_seconds : eager;
  // Of the text that an average token is in, which is longer than the average text.
  const double length = workload.mean_square_length / std::max(workload.mean_length, 1.0);

  PassTime pass;
  for (int64_t layer = 0; layer < workload.spec.layer_count(); ++layer) {
    const ParameterCount& count = workload.blocks[layer + 1];
    const auto window = static_cast<double>(workload.spec.layers[layer].window);
    const double both_sides = window < 0 ? length : std::min(length, 2 * window + 1);
    const double keys = workload.spec.is_decoder() ? both_sides / 2 : both_sides;
    const double attention = 4 * static_cast<double>(workload.spec.query_width()) * keys;
    const double forward_flops = 2 * static_cast<double>(count.all) + attention;
    const double backward_flops = forward_flops + attention + 2 * static_cast<double>(count.trained);
    const double forward = std::max(forward_flops * seconds_per_flop, launches / 3);
    pass.forward += forward;
    if (layer < workload.tuning.frozen_layers) continue;
    pass.backward += std::max(backward_flops * seconds_per_flop, launches * 2 / 3);
    if (spec.placement().recompute_activations) pass.backward += forward;
  }
  // The projection to the vocabulary gets its gradients on the way up.
  const ParameterCount head = workload.blocks.back() + workload.borrowed;
  pass.forward += workload.predicted_share * static_cast<double>(4 * head.all + 2 * head.trained) * seconds_per_flop;
  return pass;
}

double time_update(const Workload& workload, const Placement& placement, const GpuSpeed& card) {
  const double owners = placement.zero_stage == ZeroStage::none ? 1 : workload.workers;
  const double own = static_cast<double>(workload.parameters().trained) / owners;
  if (!placement.offload_optimizer) return own * update_bytes_per_parameter / (bandwidth_share * card.memory_bytes);
  // Gradients go down and weights come back. All workers share the main memory.
  return own * 2 * fp32_bytes / (bandwidth_share * card.pcie_bytes) +
         own * workload.workers * update_bytes_per_parameter / main_memory_bytes_per_second;
}

/// What the collectives add to a step, after all that runs beside the computation.
double time_exchange(const Workload& workload, ZeroStage stage, const Pace& pace, const PassTime& pass, double passes) {
  if (workload.workers == 1) return 0;
  // A reduce-scatter or an all-gather around a ring. An all-reduce is one of each.
  const auto around_ring = [&](int64_t values, double width) {
    const double sent = static_cast<double>(values) * width * (workload.workers - 1) / workload.workers;
    return values == 0 ? 0 : collective_latency_seconds + sent / pace.link_bytes;
  };
  const double width = workload.half_precision ? 2 : fp32_bytes;
  const auto reduce = [&](const ParameterCount& block) {
    return (stage == ZeroStage::none ? 2 : 1) * around_ring(block.trained, fp32_bytes);
  };
  double reduce_all = 0;
  double gather_all = 0;
  double gather_trained = 0;
  for (const ParameterCount& block : workload.blocks) {
    reduce_all += reduce(block);
    gather_all += around_ring(block.bytes(workload.half_precision ? 2 : 4), 1);
    gather_trained += around_ring(block.trained, width);
  }
  // A tied table that is not kept whole travels for the head too.
  gather_all += around_ring(workload.borrowed.all, width);
  if (stage >= ZeroStage::zero2) reduce_all += reduce(workload.borrowed);
  // The embeddings' gradient is ready last, when nothing is left to hide it behind.
  const double last = reduce(workload.blocks[0]);
  const auto beyond = [](double traffic, double work) { return std::max(traffic - work, 0.0); };
  if (stage == ZeroStage::zero3)
    return passes * (beyond(gather_all, pass.forward) + beyond(gather_all + reduce_all - last, pass.backward) + last);
  const double reductions = stage == ZeroStage::zero2 ? passes : 1;
  return reductions * (beyond(reduce_all - last, pass.backward) + last) +
         (stage == ZeroStage::none ? 0 : gather_trained);
}

}  // namespace

StepTime estimate_step(const Workload& workload, const RunSpec& spec, const Pace& pace) {
  const double examples = std::ceil(static_cast<double>(workload.batch_size) / workload.workers);
  const double tokens = examples * workload.mean_length;
  const double passes =
      std::clamp(std::ceil(tokens / static_cast<double>(spec.hardware.micro_batch_tokens)), 1.0, examples);
  const PassTime pass = time_pass(workload, spec, pace, tokens / passes);
  const Placement placement = spec.placement();
  const double exchange = time_exchange(workload, placement.zero_stage, pace, pass, passes);
  return {passes * (pass.forward + pass.backward) + time_update(workload, placement, pace.card) + exchange, exchange};
}

}  // namespace fettle
