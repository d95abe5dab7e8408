#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "core/base/files.h"

// Jobs on many machines may write to one cache. Locks save them work, but nothing here relies on them: on Lustre, GPFS
// and some NFS mounts, `flock` fails, or succeeds for everyone.

namespace fettle {

/// For a name that no other job has. A process id would not do, as containers repeat them.
std::string random_suffix();

/// Each of these puts the finished entry in place in one step, and makes its folder.
void write_cache_file(const fs::path& path, std::string_view bytes);
void link_to_blob(const fs::path& link, const fs::path& blob);

/// Where the cache notes that the Hub has no such file for a snapshot.
fs::path absence_note(const fs::path& snapshot, const std::string& file);

/// Takes the lock that `huggingface_hub` takes, where that is possible. `on_wait` may throw to cancel.
Descriptor lock_cache_entry(const fs::path& lock, const std::function<void()>& on_wait);

}  // namespace fettle
