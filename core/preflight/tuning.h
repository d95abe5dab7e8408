#pragma once

#include "core/preflight/memory_plan.h"

/// Whether a run trains the model's own weights or LoRA adapters.
namespace fettle {

/// Fills in `model.tuning` and LoRA's options, as far as the request decides them.
void resolve_tuning(RunSpec::Model& model, const Config& request, const BackboneSpec& backbone, Findings& found);

/// Where the request leaves the tuning of a decoder open and full tuning does not fit, the note that says so.
std::optional<Finding> reason_for_lora(const Config& request, RunSpec spec, const Workload& full, Hardware hardware);

/// Throws if frozen layers leave nothing to train.
void require_trained_parameters(const Workload& workload);

/// The usual learning rate of a decoder with a classifier's head.
double decoder_classifier_rate(const BackboneSpec& decoder, bool lora);

}  // namespace fettle
