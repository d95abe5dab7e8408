#include "core/preflight/memory_plan.h"

#include "core/base/text.h"
#include "core/devices/host.h"
#include "core/plan/precision.h"
#include "core/preflight/findings.h"
#include "core/preflight/placement_choice.h"

namespace fettle {
namespace {

// Larger micro-batches than the first two gain no speed, and smaller ones than the last two lose some.
constexpr int64_t most_cpu_tokens = 4096;
constexpr int64_t most_gpu_tokens = 65536;
constexpr int64_t enough_cpu_tokens = 512;
constexpr int64_t enough_gpu_tokens = 4096;

void resolve_precision(std::string& precision, const Hardware& hardware, Findings& found) {
  const auto old = std::ranges::find_if(hardware.gpus, &Gpu::before_ampere);
  const char* for_gpus = old == hardware.gpus.end() ? "bf16" : "fp16";
  if (precision.empty()) precision = hardware.on_gpu() ? for_gpus : "fp32";
  if (old != hardware.gpus.end() && !old->has_precision(precision)) {
    found.push_back(
        findings::precision_unsupported({{"device", old->device}, {"name", old->name}, {"precision", precision}})
            .mended_by(options::precision.key, "fp16"));
  }
  if (!hardware.on_gpu() && (precision == "fp16" || (precision == "bf16" && !multiplies_bf16())))
    found.push_back(findings::precision_slow({{"precision", precision}}).mended_by(options::precision.key, "fp32"));
}

/// Adds savings, cheapest first, until one example fits, and says which those were.
Finding advise(const MemoryPlanner& planner, const FindingKind& kind, Placement placement, uint64_t host_room) {
  const Workload& workload = planner.workload;
  const uint64_t needed = estimate_memory(workload, placement, 1).total();
  Json change = Json::object();
  const auto use = [&](const OptionSpec& option, const Json& value, auto& setting, auto saving) {
    if (!planner.fits(placement, 1) && std::exchange(setting, saving) != saving) change[option.key] = value;
  };
  if (workload.workers > 1) use(options::sharding, "zero3", placement.zero_stage, ZeroStage::zero3);
  use(options::activation_checkpointing, true, placement.recompute_activations, true);
  if (workload.on_gpu && offloaded_bytes(workload, {placement.zero_stage, true}) <= host_room)
    use(options::offload_optimizer, true, placement.offload_optimizer, true);
  std::vector<std::string> settings;
  for (const auto& item : change.items()) settings.push_back(item.key() + "=" + to_text(item.value()));
  const bool mended = planner.fits(placement, 1);
  const std::string advice =
      mended ? "It fits with " + join(settings, " and ") + "."
             : TR("Free the device, add devices, lower model.max_length, or choose LoRA or a smaller model.");
  Finding finding = kind({{"needed", format_bytes(needed)}, {"free", format_bytes(planner.room)}, {"advice", advice}})
                        .about(options::worker_devices.key);
  if (mended) finding.change = change;
  return finding;
}

/// What a worker's share of a step seldom exceeds: its mean plus three standard deviations, plus the imbalance.
int64_t share_of_step(const Workload& workload) {
  const double mean = workload.mean_length;
  const auto batch = static_cast<double>(workload.batch_size);
  const double step = batch * mean + 3 * std::sqrt(batch * std::max(workload.mean_square_length - mean * mean, 0.0));
  return std::min<int64_t>(std::llround(step / workload.workers) + workload.longest,
                           workload.longest * std::llround(std::ceil(batch / workload.workers)));
}

bool use_cuda_graphs(const RunSpec& spec, const Workload& workload, const MemoryPlan& plan, Findings& found) {
  const std::optional<bool> asked = spec.hardware.cuda_graphs;
  // The rows that a decoder's last layer and head compute differ from one micro-batch to the next.
  if (workload.spec.is_decoder()) {
    if (asked == true)
      found.push_back(findings::cuda_graphs_not_for_decoders().mended_by(options::cuda_graphs.key, "auto"));
    return false;
  }
  if (workload.couples_examples) {
    if (asked == true) found.push_back(findings::cuda_graphs_not_cached().mended_by(options::cuda_graphs.key, "auto"));
    return false;
  }
  if (workload.predicted_share > 0) {
    if (asked == true)
      found.push_back(findings::cuda_graphs_not_for_masks().mended_by(options::cuda_graphs.key, "auto"));
    return false;
  }
  // A graph holds addresses, and these stages make a block's buffers anew for each use.
  if (spec.placement().zero_stage >= ZeroStage::zero2) {
    if (asked == true) {
      found.push_back(findings::cuda_graphs_unusable({{"sharding", spec.hardware.sharding}})
                          .mended_by(options::cuda_graphs.key, "auto"));
    }
    return false;
  }
  // In a larger pass a card computes for longer than the host launches, and padding would only cost time.
  const auto tokens = std::llround(static_cast<double>(workload.batch_size) * workload.mean_length / workload.workers);
  const bool is_short = std::min<int64_t>(tokens, spec.hardware.micro_batch_tokens) <= enough_gpu_tokens;
  // Dense attention pads every sequence to the longest, and a bucket has up to 8 fillers.
  const int64_t padded = (workload.batch_size / workload.workers + 8) * workload.longest;
  const bool pads_little = !workload.has_dense_attention() || padded <= 2 * enough_gpu_tokens;
  // Graphs keep the memory of their activations to themselves, and evaluation needs as much again.
  const bool has_room = plan.memory.total() + plan.memory.activations <= plan.room_bytes;
  return asked.value_or(workload.on_gpu && is_short && pads_little && has_room);
}

}  // namespace

Workload placed_on(const Hardware& hardware, const std::string& precision, Workload workload) {
  workload.workers = static_cast<int>(hardware.devices.size());
  workload.on_gpu = hardware.on_gpu();
  workload.half_precision = stores_halves(precision, hardware.on_gpu());
  workload.before_ampere = std::ranges::any_of(hardware.gpus, &Gpu::before_ampere);
  workload.has_nvlink = std::ranges::any_of(hardware.gpus, &Gpu::has_nvlink);
  return workload;
}

MemoryPlan plan_hardware(RunSpec& spec, const Workload& unplaced, const Hardware& hardware, Findings& found) {
  RunSpec::Hardware& chosen = spec.hardware;
  chosen.devices = hardware.devices;
  resolve_precision(chosen.precision, hardware, found);

  const Workload workload = placed_on(hardware, chosen.precision, unplaced);
  const MemoryPlanner planner{workload, hardware.room_bytes};
  const int64_t share = share_of_step(workload);
  const auto given = chosen.micro_batch_tokens > 0 ? std::optional(chosen.micro_batch_tokens) : std::nullopt;
  // With cached gradients, every micro-batch but the first is computed twice.
  const int64_t on_cpu =
      workload.couples_examples ? std::clamp(share, most_cpu_tokens, 4 * most_cpu_tokens) : most_cpu_tokens;
  const int64_t limit = given.value_or(hardware.on_gpu() ? most_gpu_tokens : on_cpu);
  const int64_t wanted = std::min(share, limit);
  const int64_t enough = given ? wanted : std::min(wanted, hardware.on_gpu() ? enough_gpu_tokens : enough_cpu_tokens);

  // Of cards that are only imagined, the machine is unknown too.
  const uint64_t host_room = hardware.gpus.empty() ? UINT64_MAX : describe_host().free_bytes;
  chosen = planner.choose(spec, enough, limit, host_room);
  const Placement placement = spec.placement();

  MemoryPlan plan{estimate_memory(workload, placement, std::min(share, chosen.micro_batch_tokens)),
                  hardware.room_bytes,
                  estimate_memory(workload, placement, 1).total(),
                  workload.parameters().all,
                  workload.parameters().trained,
                  offloaded_bytes(workload, placement)};
  chosen.cuda_graphs = use_cuda_graphs(spec, workload, plan, found);
  if (!planner.fits(placement, 1)) {
    // Activations are an estimate, so they alone never forbid a run.
    const bool hopeless = plan.memory.total() - plan.memory.activations / 2 > hardware.room_bytes && !given;
    const bool state_too_large = plan.memory.total() - plan.memory.activations > hardware.room_bytes;
    found.push_back(advise(planner, hopeless || state_too_large ? findings::memory_too_small : findings::memory_tight,
                           placement, host_room));
  }
  return plan;
}

}  // namespace fettle
