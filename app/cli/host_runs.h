#pragma once

#include "app/cli/commands.h"

/// The commands for a run that lies on a host, and has a mirror here.
namespace fettle::cli {

ExitStatus train_on_host(const Arguments& arguments, Console& console);
/// `command` is `tune` or `cross-validate`. Given the mirror of the same study, it goes on with that.
ExitStatus study_on_host(const std::string& command, const Config& config, const fs::path& folder,
                         const Arguments& arguments, Console& console);
ExitStatus resume_on_host(const Arguments& arguments, Console& console);
ExitStatus stop_on_host(const Arguments& arguments, Console& console);
ExitStatus attach(const Arguments& arguments, Console& console);
ExitStatus fetch(const Arguments& arguments, Console& console);
ExitStatus forget(const Arguments& arguments, Console& console);
ExitStatus connect(const Arguments& arguments, Console& console);
ExitStatus agent(const Arguments& arguments, Console& console);

}  // namespace fettle::cli
