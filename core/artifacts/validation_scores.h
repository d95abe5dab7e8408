#pragma once

#include "core/preflight/preflight.h"

namespace fettle {

/// Adds to the fields of `Task::summarize` what it takes to judge them: intervals, baselines and calibration. What was
/// fitted also goes into the model's `config`, though nothing is applied.
void add_validation_scores(const PreflightResult& checked, const Ragged<float>& outputs, Json& fields, Json& config);

}  // namespace fettle
