#pragma once

#include "core/preflight/preflight.h"
#include "core/training/supervisor.h"

namespace fettle {

/// Turns progress into an event of that type each second, since the window and the other ranks take a silent supervisor
/// for a frozen one. It throws `stopped` when the run is asked to stop, and refers to the first three.
OnProgress progress_after_training(const RunFolder& run, std::optional<RemoteRanks>& remote_ranks,
                                   const OnEvent& on_event, const char* type, const Finding& stopped);

/// Has a completed run's saved model score `data.test`, and adds the summary's `test_` fields to `results`. It never
/// throws: what goes wrong is a warning among the events, and the model stands.
void score_test_file(const RunFolder& run, const PreflightResult& checked, std::optional<RemoteRanks>& remote_ranks,
                     const OnEvent& on_event, Json& results);

}  // namespace fettle
