#pragma once

#include "core/remote/agent/channel.h"

namespace fettle::remote {

/// Runs `fettle ARGUMENTS` with its three streams in frames, and gives its exit status. It ends with the channel.
int relay_command(Channel& channel, std::vector<std::string> arguments, const std::vector<std::string>& variables);

}  // namespace fettle::remote
