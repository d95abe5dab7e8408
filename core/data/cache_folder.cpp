#include "core/data/cache_folder.h"

#include <unistd.h>

#include "core/base/environment.h"

namespace fettle {

fs::path cache_folder(const char* name) {
  fs::path folder = user_cache_folder() / "fettle" / name;
  std::error_code ignored;
  fs::create_directories(folder, ignored);
  if (::access(folder.c_str(), W_OK) == 0) return folder;
  // Clusters often have a read-only home, where the temporary folder has to do.
  static const TemporaryFolder fallback;
  return fallback.path();
}

void mark_as_used(const fs::path& file) {
  std::error_code ignored;
  fs::last_write_time(file, fs::file_time_type::clock::now(), ignored);
}

void remove_unused(const fs::path& folder) {
  constexpr auto unused_for = std::chrono::hours(24 * 30);
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    if (entry.last_write_time(error) + unused_for < fs::file_time_type::clock::now() && !error)
      fs::remove_all(entry, error);
  }
}

}  // namespace fettle
