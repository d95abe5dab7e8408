#pragma once

#include "core/base/files.h"

namespace fettle {

/// Fettle's folder of that name in the user's cache.
fs::path cache_folder(const char* name);

/// A file or folder that is not marked for 30 days goes at the next `remove_unused`.
void mark_as_used(const fs::path& file);
void remove_unused(const fs::path& folder);

}  // namespace fettle
