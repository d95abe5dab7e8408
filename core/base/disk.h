#pragma once

#include "core/base/files.h"

namespace fettle {

inline fs::path nearest_existing(fs::path path) {
  while (!path_exists(path) && path.has_relative_path()) path = path.parent_path();
  return path;
}

/// On the disk that holds, or will hold, `path`. Unlimited where the file system does not tell.
inline uint64_t free_disk_bytes(const fs::path& path) {
  std::error_code unknown;
  const fs::space_info space = fs::space(nearest_existing(fs::absolute(path)), unknown);
  return unknown || space.capacity == 0 ? UINT64_MAX : space.available;
}

}  // namespace fettle
