#pragma once

#include <algorithm>

#include "core/base/runtime.h"

namespace fettle::ui {

/// Whether this machine can run a model.
enum class LocalRuntime { ready, lacks_libtorch, lacks_worker };

/// Looks for files, and loads none of them.
inline LocalRuntime local_runtime() {
  const std::vector<TorchBuild> builds = carried_builds();
  if (std::ranges::none_of(builds, [](const TorchBuild& build) { return path_exists(build.worker); }))
    return LocalRuntime::lacks_worker;
  const bool has_libtorch = std::ranges::any_of(builds, [](const TorchBuild& build) { return !!find_torch(build); });
  return has_libtorch ? LocalRuntime::ready : LocalRuntime::lacks_libtorch;
}

}  // namespace fettle::ui
