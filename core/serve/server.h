#pragma once

#include "core/base/progress.h"
#include "core/config/config.h"
#include "core/serve/server_settings.h"

namespace fettle::serving {

/// What a server asks of the program that runs it.
struct ServerHooks {
  OnProgress on_progress;                      ///< Until the model is loaded. It may throw to give up.
  std::function<void(const Finding&)> report;  ///< From any thread, but one at a time.
  /// Gets the line that `--json` prints.
  std::function<void(const Json&)> on_listening;
  /// Asked often. The first yes closes the port, and the second gives up the requests that are still under way.
  std::function<bool()> takes_stop_request;
};

/// Serves a run, a folder or a model on the Hub until it is stopped. False if it had to give up requests. Throws if it
/// cannot start.
bool run_server(const std::string& model, const Config& config, const ServerSettings& settings,
                const ServerHooks& hooks);

}  // namespace fettle::serving
