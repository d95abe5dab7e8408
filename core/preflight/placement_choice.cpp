#include "core/preflight/placement_choice.h"

#include <cmath>

#include "core/preflight/time_model.h"

namespace fettle {
namespace {

/// The estimate is rough, so a saving is used for speed's sake only if it gains this much.
constexpr double least_gain_of_saving = 1.05;

/// Only the ratio of computing to communicating matters here, so every card counts as a modest one.
Pace usual_pace(const Workload& workload) {
  if (!workload.on_gpu) return {{.fp32_flops = 1e11, .half_flops = 1e11, .memory_bytes = 2e10}, 2e9};
  return {{}, workload.has_nvlink ? 50e9 : 8e9};
}

std::vector<bool> choices_of(std::optional<bool> given, bool is_offered) {
  return given || !is_offered ? std::vector{given.value_or(false)} : std::vector{false, true};
}

}  // namespace

int64_t MemoryPlanner::most_tokens(const Placement& placement, int64_t limit) const {
  int64_t low = 1;
  while (low < limit) {
    const int64_t middle = (low + limit + 1) / 2;
    if (fits(placement, middle)) {
      low = middle;
    } else {
      limit = middle - 1;
    }
  }
  return low;
}

const char* MemoryPlanner::choose_zero_stage(Placement placement, int64_t tokens) const {
  if (workload.workers == 1) return "none";
  for (const int64_t wanted : {tokens, int64_t{1}}) {
    for (const char* name : {"none", "zero1", "zero2", "zero3"}) {
      placement.zero_stage = zero_stage_named(name);
      if (fits(placement, wanted)) return name;
    }
  }
  return "zero3";
}

RunSpec::Hardware MemoryPlanner::choose(const RunSpec& spec, int64_t enough, int64_t limit, uint64_t host_room) const {
  const bool is_decoder = workload.spec.is_decoder();
  RunSpec::Hardware best;
  // Bytes too many, then seconds.
  std::pair<uint64_t, double> least_cost = {UINT64_MAX, INFINITY};
  for (const bool offload : choices_of(spec.hardware.offload_optimizer, is_decoder && workload.on_gpu)) {
    for (const bool recompute : choices_of(spec.hardware.activation_checkpointing, is_decoder)) {
      RunSpec tried = spec;
      tried.hardware.offload_optimizer = offload;
      tried.hardware.activation_checkpointing = recompute;
      if (tried.hardware.sharding.empty()) tried.hardware.sharding = choose_zero_stage(tried.placement(), enough);
      const Placement placement = tried.placement();
      if (offload && !spec.hardware.offload_optimizer && offloaded_bytes(workload, placement) > host_room) continue;
      // Not held to a step's share: evaluation has more rows, and is faster in large passes.
      if (tried.hardware.micro_batch_tokens <= 0) tried.hardware.micro_batch_tokens = most_tokens(placement, limit);

      const uint64_t excess = std::max(estimate_memory(workload, placement, 1).total(), room) - room;
      const double seconds = estimate_step(workload, tried, usual_pace(workload)).seconds;
      if (std::pair(excess, seconds * least_gain_of_saving) >= least_cost) continue;
      least_cost = {excess, seconds};
      best = tried.hardware;
    }
  }
  return best;
}

}  // namespace fettle
