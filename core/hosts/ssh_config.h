#pragma once

#include <string>
#include <vector>

#include "core/base/files.h"

namespace fettle {

/// The names on the `Host` lines of an ssh config and of the files that it includes, in order and without patterns.
/// What cannot be read is passed over, since `ssh` itself says what is wrong with it.
std::vector<std::string> hosts_in_ssh_config(const fs::path& file);

/// Those in `~/.ssh/config` that the user has not added yet.
std::vector<std::string> offered_hosts();

}  // namespace fettle
