#include "core/preflight/tuning.h"

#include "core/base/text.h"
#include "core/preflight/device_choice.h"
#include "core/preflight/findings.h"

namespace fettle {
namespace {

constexpr int64_t usual_lora_rank = 16;

}  // namespace

void resolve_tuning(RunSpec::Model& model, const Config& request, const BackboneSpec& backbone, Findings& found) {
  const bool has_lora_options = request.has(options::lora_rank) || request.has(options::lora_targets);
  model.tuning = request.find(options::tuning).value_or(has_lora_options ? "lora" : "full");
  if (model.tuning == "full") {
    if (has_lora_options) found.push_back(findings::lora_with_full_tuning().mended_by(options::tuning.key, "lora"));
    return;
  }
  model.lora_rank = model.lora_rank.value_or(usual_lora_rank);
  if (backbone.is_decoder()) model.lora_targets = model.lora_targets.value_or("all");
}

std::optional<Finding> reason_for_lora(const Config& request, RunSpec spec, const Workload& full, Hardware hardware) {
  if (!full.spec.is_decoder() || request.has(options::tuning) || spec.model.lora_rank) return std::nullopt;
  Findings unused;
  choose_devices(hardware, spec, full, unused);
  const MemoryPlan plan = plan_hardware(spec, full, hardware, unused);
  if (plan.least_bytes <= plan.room_bytes) return std::nullopt;
  return findings::lora_chosen({{"bytes", format_bytes(plan.least_bytes)},
                                {"free", format_bytes(plan.room_bytes)},
                                {"rank", usual_lora_rank}})
      .about(options::tuning.key);
}

void require_trained_parameters(const Workload& workload) {
  if (workload.parameters().trained > 0) return;
  fail(findings::nothing_to_train().mended_by(options::frozen_layers.key, workload.spec.layer_count() - 1));
}

double decoder_classifier_rate(const BackboneSpec& decoder, bool lora) {
  if (decoder.hidden <= 768) return lora ? 1e-3 : 5e-5;
  if (decoder.hidden <= 1024) return lora ? 3e-4 : 5e-5;
  return lora ? 1e-4 : 1e-5;
}

}  // namespace fettle
