#pragma once

#include "core/preflight/memory_plan.h"

/// Whether a run trains the model's own weights or LoRA adapters.
namespace fettle {

/// Fills in `model.tuning` and LoRA's options, as far as the request decides them.
void resolve_tuning(RunSpec::Model& model, const Config& request, const BackboneSpec& backbone, Findings& found);

/// Where the request leaves the tuning of a decoder open and full tuning does not fit, the note that says so.
std::optional<Finding> reason_for_lora(const Config& request, const RunSpec& spec, const Workload& full,
                                       const Hardware& hardware);

/// Gives a finding about memory that no placement mends the fix that changes the result least: LoRA, or else LoRA with
/// nf4. Neither is ever chosen against the request. `spec` has its hardware options still open.
void offer_smaller_tuning(Finding& too_large, const RunSpec& spec, const Workload& workload, const Hardware& hardware);

/// The plan that `spec`, with its own tuning, would get on the best choice of devices.
MemoryPlan trial_plan(RunSpec spec, Workload workload, Hardware hardware);
RunSpec with_lora(RunSpec spec, const BackboneSpec& backbone, const char* quantization);
/// With recomputation and offload off, unless they are asked for.
RunSpec without_savings(RunSpec spec);

/// Throws if frozen layers leave nothing to train.
void require_trained_parameters(const Workload& workload);

}  // namespace fettle
