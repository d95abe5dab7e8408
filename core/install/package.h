#pragma once

#include "core/base/files.h"

namespace fettle {

/// The `fettle` of an archive that `./run package` has made of this build. A Fettle without a worker leaves installing
/// to that. It is kept in the cache, so `archive` may be empty from the second time on. A finding names `host`.
fs::path packaged_fettle(const fs::path& archive, const std::string& host);

}  // namespace fettle
