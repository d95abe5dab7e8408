#pragma once

#include "core/preflight/preflight.h"

/// The steps of pre-flight that need neither a tokenizer nor weights.
namespace fettle {

/// A job with its data and model settled, and no examples yet.
Job outline_job(const Config& request, const ModelFolder& model, const Dataset& dataset, Findings& found);

/// Chooses the tuning, the devices and the placement for `run.job`, and fills in the rest of `run`.
void plan_run(RunPlan& run, const Config& request, Workload workload);

}  // namespace fettle
