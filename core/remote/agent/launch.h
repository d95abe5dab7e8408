#pragma once

#include "core/base/json.h"
#include "core/runs/run_folder.h"

/// Runs that another machine has started here.
namespace fettle::remote {

/// Beside this machine's own runs, so that its window and its queue see it.
RunFolder name_run(const std::string& name);

struct StartRequest {
  std::vector<std::string> arguments;  ///< For `fettle`.
  std::vector<std::string> variables;
  std::string token;  ///< A second request with the same one does nothing.
};

/// Starts the command, which outlives the agent. Its answer is kept outside the run's folder, which it may never make.
void start_detached(const RunFolder& run, const StartRequest& request);

/// `status`, `job` and `start`, as `Mirror` reads them.
Json describe_run(const RunFolder& run);

/// Asks it to save and stop, or to give up if it is still being checked. False if it is not going.
bool stop_run(const RunFolder& run);

/// Only one that is among this machine's runs, and has ended.
void remove_run(const RunFolder& run);

}  // namespace fettle::remote
