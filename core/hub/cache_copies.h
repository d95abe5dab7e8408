#pragma once

#include <vector>

#include "core/base/files.h"
#include "core/base/progress.h"

/// Taking a model or a dataset from one machine's cache to that of a machine that cannot reach the Hub.
namespace fettle {

/// A model with its revision, or a dataset's `hf://` name.
struct HubItem {
  std::string name;
  std::string revision;
};

/// Downloads it unless the cache has it, however old that copy is.
void ensure_cached(const HubItem& item, const OnProgress& on_progress);

/// Downloads what the cache lacks of it, and gives its files' paths within the cache. The one that makes it count as
/// cached comes last.
std::vector<fs::path> cache_entries_of(const HubItem& item, const OnProgress& on_progress);

/// Puts `file` into this machine's cache, under the path that it had in another's.
void adopt_cache_entry(const fs::path& entry, const fs::path& file);

}  // namespace fettle
