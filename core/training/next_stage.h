#pragma once

#include "core/config/config.h"
#include "core/runs/run_folder.h"

namespace fettle {

/// The start of a request that trains a run's model further. It has no data yet. Of what that run was asked for, it
/// keeps what suits the model and the machine, whatever the task. Throws if the run has left no model.
Config next_stage(const RunFolder& run);

}  // namespace fettle
