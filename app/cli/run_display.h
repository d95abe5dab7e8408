#pragma once

#include "app/cli/commands.h"
#include "core/training/training.h"

namespace fettle::cli {

/// A few lines on what a run will do.
std::vector<std::string> describe_plan(const RunPlan& checked);

/// Calls `execute_run`, shows the run as it goes, and prints its result.
ExitStatus display_run(const RunFolder& run, const Arguments& arguments, Console& console,
                       const std::function<RunOutcome(const RunObserver&)>& execute_run);

}  // namespace fettle::cli
