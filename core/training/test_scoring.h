#pragma once

#include "core/preflight/preflight.h"
#include "core/training/supervisor.h"

namespace fettle {

/// Has a completed run's saved model score `data.test`, and adds the summary's `test_` fields to `results`. It never
/// throws: what goes wrong is a warning among the events, and the model stands.
void score_test_file(const RunFolder& run, const PreflightResult& checked, std::optional<RemoteRanks>& remote_ranks,
                     const OnEvent& on_event, Json& results);

}  // namespace fettle
