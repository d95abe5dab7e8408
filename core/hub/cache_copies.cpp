#include "core/hub/cache_copies.h"

#include <algorithm>

#include "core/base/findings.h"
#include "core/hub/cache_files.h"
#include "core/hub/datasets.h"
#include "core/hub/locate.h"
#include "core/hub/settings.h"

namespace fettle {
namespace {

std::vector<fs::path> model_cache_entries(const HubItem& item, const OnProgress& on_progress) {
  const ModelLocation model = locate_model(item.name, item.revision, ModelParts::everything, on_progress);
  std::vector<fs::path> files;
  for (const std::string& name : model_files_in(model.folder)) files.push_back(model.folder / name);
  if (item.revision != model.commit) files.push_back(model.folder.parent_path().parent_path() / "refs" / item.revision);
  return files;
}

}  // namespace

std::vector<fs::path> cache_entries_of(const HubItem& item, const OnProgress& on_progress) {
  std::vector<fs::path> files = is_hub_dataset(item.name) ? dataset_cache_entries(item.name, on_progress)
                                                          : model_cache_entries(item, on_progress);
  const fs::path cache = HubSettings::from_environment().cache;
  for (fs::path& file : files) file = file.lexically_relative(cache);
  return files;
}

void ensure_cached(const HubItem& item, const OnProgress& on_progress) {
  // The command that follows asks the Hub for news. Where no answer comes, one such wait is enough.
  if (!is_hub_dataset(item.name) && is_cached(item.name, item.revision)) return;
  cache_entries_of(item, on_progress);
}

void adopt_cache_entry(const fs::path& entry, const fs::path& file) {
  if (entry.empty() || entry.is_absolute() || std::find(entry.begin(), entry.end(), "..") != entry.end())
    fail(findings::usage({{"detail", entry.string() + " is no path within the cache."}}));
  const fs::path target = HubSettings::from_environment().cache / entry;
  // Other tools write over a small file, which would change a linked one too.
  constexpr uint64_t small = 1 << 16;
  if (fs::file_size(file) <= small) return write_cache_file(target, read_file(file));
  if (path_exists(target)) return;
  make_folder(target.parent_path());
  const fs::path unfinished = target.string() + '.' + random_suffix();
  link_or_copy(file, unfinished);
  fs::rename(unfinished, target);
}

}  // namespace fettle
