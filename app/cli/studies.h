#pragma once

#include "app/cli/commands.h"
#include "core/search/study.h"

namespace fettle::cli {

/// Sees that the queue is served, shows the study's progress until it is over, and prints its result. A stop signal
/// stops the study; if this process is killed, the study goes on.
ExitStatus follow_study(const Study& study, const Arguments& arguments, Console& console);

/// Says what has become of each trial since `before`.
void show_study_changes(const Study& before, const Study& study, Console& console);
/// Its result, or how things stand.
ExitStatus print_study(const Study& study, const Arguments& arguments);

/// Has its runs save and stop.
ExitStatus stop_study(const Arguments& arguments, Console& console);

/// For a terminal. `answer` is that of a completed study.
std::string study_report(const Json& answer);

}  // namespace fettle::cli
