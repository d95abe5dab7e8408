#include "core/preflight/tuning.h"

#include "core/base/text.h"
#include "core/preflight/device_choice.h"
#include "core/preflight/findings.h"

namespace fettle {
namespace {

constexpr int64_t usual_lora_rank = 16;

void fill_in_lora(RunSpec::Model& model, const BackboneSpec& backbone) {
  model.lora_rank = model.lora_rank.value_or(usual_lora_rank);
  if (backbone.is_decoder()) model.lora_targets = model.lora_targets.value_or("all");
}

}  // namespace

void resolve_tuning(RunSpec::Model& model, const Config& request, const BackboneSpec& backbone, Findings& found) {
  const bool has_lora_options =
      request.has(options::lora_rank) || request.has(options::lora_targets) || model.quantization == "nf4";
  model.tuning = request.find(options::tuning).value_or(has_lora_options ? "lora" : "full");
  if (model.tuning == "full") {
    if (has_lora_options) found.push_back(findings::lora_with_full_tuning().mended_by(options::tuning.key, "lora"));
    return;
  }
  fill_in_lora(model, backbone);
}

RunSpec with_lora(RunSpec spec, const BackboneSpec& backbone, const char* quantization) {
  spec.model.tuning = "lora";
  spec.model.quantization = quantization;
  fill_in_lora(spec.model, backbone);
  return spec;
}

RunSpec without_savings(RunSpec spec) {
  spec.hardware.offload_optimizer = spec.hardware.offload_optimizer.value_or(false);
  spec.hardware.activation_checkpointing = spec.hardware.activation_checkpointing.value_or(false);
  return spec;
}

MemoryPlan trial_plan(RunSpec spec, Workload workload, Hardware hardware) {
  workload.tune(spec.tuning());
  Findings unused;
  choose_devices(hardware, spec, workload, unused);
  return plan_hardware(spec, workload, hardware, unused);
}

void offer_smaller_tuning(Finding& too_large, const RunSpec& spec, const Workload& workload, const Hardware& hardware) {
  if (!too_large.change.empty() || !workload.spec.is_decoder() || workload.tuning.quantizes) return;
  const auto fits = [&](const char* quantization) {
    return trial_plan(with_lora(spec, workload.spec, quantization), workload, hardware).fits();
  };
  Json change = Json::object();
  if (!spec.model.lora_rank) change[options::tuning.key] = "lora";
  const char* advice = TR("It fits with LoRA.");
  if (spec.model.lora_rank || !fits("none")) {
    if (!fits("nf4")) return;
    change[options::quantization.key] = "nf4";
    advice =
        TR("It fits with LoRA and model.quantization set to nf4, which holds the frozen weights in 4 bits. That "
           "changes the result a little.");
  }
  too_large.change = change;
  too_large.args["advice"] = too_large.fix = advice;
}

std::optional<Finding> reason_for_lora(const Config& request, const RunSpec& spec, const Workload& full,
                                       const Hardware& hardware) {
  if (!full.spec.is_decoder() || request.has(options::tuning) || spec.model.lora_rank) return std::nullopt;
  // LoRA is faster than full tuning that has to recompute or offload.
  const MemoryPlan plan = trial_plan(without_savings(spec), full, hardware);
  if (plan.fits()) return std::nullopt;
  return findings::lora_chosen({{"bytes", format_bytes(plan.least_bytes)},
                                {"free", format_bytes(plan.room_bytes)},
                                {"rank", usual_lora_rank}})
      .about(options::tuning.key);
}

void require_trained_parameters(const Workload& workload) {
  if (workload.parameters().trained > 0) return;
  fail(findings::nothing_to_train().mended_by(options::frozen_layers.key, workload.spec.layer_count() - 1));
}

}  // namespace fettle
