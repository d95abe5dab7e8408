#pragma once

#include <string>

namespace fettle {

/// A hash of the sources of `fettle` and its worker. The version alone does not tell two commits apart, and this is the
/// same for one commit wherever it was built. The build writes the definition.
const char* build_id();

/// Where `fettle install` puts this build, from the home folder. Builds lie side by side, so installing one
/// disturbs no run of another.
inline std::string installed_folder() { return std::string(".local/share/fettle/builds/") + build_id(); }

}  // namespace fettle
