#pragma once

#include "core/remote/link.h"

namespace fettle::remote {

/// A `fettle` command that runs on a host for as long as the conversation lasts.
struct HostCommand {
  std::vector<std::string> arguments;  ///< With the host's paths. They pass through no shell.
  int input = -1;                      ///< A descriptor to pass on as its standard input.
  std::function<void(std::string_view)> on_output = {};
  std::function<void(std::string_view)> on_errors = {};
};

/// Those of this process that hold on the host too, and the host's stored settings, as `NAME=value`.
/// No token is among them.
Json passed_variables(const Link& link);

/// Gives its exit status. A stop signal that is held here is passed on.
int run_command(Link& link, const HostCommand& command);

/// Adds `--json`, and gives the answer, which is an object. Throws its errors if it exits as for bad input. Its
/// downloads are shown as progress.
Json ask_command(Link& link, std::vector<std::string> arguments);

}  // namespace fettle::remote
