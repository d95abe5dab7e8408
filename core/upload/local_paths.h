#pragma once

#include <optional>
#include <string>

#include "core/base/files.h"

namespace fettle {

/// A model's card or settings without the folders of this machine, which may give away a user or a project. `name` is
/// the file's place in `folder`. Nothing if it names none, or is of another kind.
std::optional<std::string> without_local_paths(const fs::path& folder, const std::string& name, std::string_view bytes);

}  // namespace fettle
