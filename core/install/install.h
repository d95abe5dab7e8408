#pragma once

#include "core/base/progress.h"

namespace fettle {

/// Puts the running build of Fettle into the user's home on a host, unless it is there, and gives the program's path.
/// It appears whole, and only once it has been seen to start there.
std::string install_on(const std::string& host, const OnProgress& on_progress);

/// Runs `fettle setup` there, and gives the version of its LibTorch.
std::string set_up_on(const std::string& host, const OnProgress& on_progress);

}  // namespace fettle
