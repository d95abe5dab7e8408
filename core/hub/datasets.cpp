#include "core/hub/datasets.h"

#include "core/base/text.h"
#include "core/hub/cache_files.h"
#include "core/hub/findings.h"
#include "core/hub/repository.h"

namespace fettle {
namespace {

constexpr std::string_view dataset_prefix = "hf://datasets/";
constexpr const char* converted = "refs/convert/parquet";
constexpr const char* list_of_splits = ".fettle-splits.json";

/// "subset/split" → how many files it has.
using Splits = std::map<std::string, size_t>;

std::string part_name(const std::string& split, size_t index) {
  const std::string number = std::to_string(index);
  return split + '/' + std::string(4 - std::min<size_t>(number.size(), 4), '0') + number + ".parquet";
}

Splits splits_in(const Json& subsets) {
  Splits splits;
  for (const auto& subset : subsets.items()) {
    for (const auto& split : subset.value().items()) {
      // The names become paths.
      if (const std::string name = subset.key() + '/' + split.key(); split.value().is_array() && is_hub_name(name))
        splits[name] = split.value().size();
    }
  }
  return splits;
}

std::string choose_split(const Splits& splits, const std::string& name, const std::string& wanted) {
  std::vector<std::string> names;
  std::vector<std::string> matching;
  for (const auto& [split, files] : splits) {
    names.push_back(split);
    if (split == wanted || split == wanted + "/train" || split.ends_with('/' + (wanted.empty() ? "train" : wanted)))
      matching.push_back(split);
  }
  if (matching.size() != 1) fail(findings::dataset_split_unclear({{"name", name}, {"splits", names}}));
  return matching[0];
}

}  // namespace

bool is_hub_dataset(std::string_view name) { return name.starts_with(dataset_prefix); }

std::vector<fs::path> fetch_dataset(const std::string& name, const OnProgress& on_progress) {
  const std::string rest = name.substr(dataset_prefix.size());
  const size_t end = std::min(rest.find('/', rest.find('/') + 1), rest.size());
  const std::string id = rest.substr(0, end);
  const std::string wanted = rest.substr(std::min(end + 1, rest.size()));
  if (!is_hub_name(id)) fail(findings::dataset_not_found({{"name", id}, {"status", 404}}));
  const HubSettings settings = HubSettings::from_environment();
  Repository repository(settings, id, on_progress, Repository::Kind::dataset);

  // The Hub's list is kept with the files, which tells a whole split from one whose download broke off.
  const auto list_of = [&](const std::string& commit) { return repository.snapshot(commit) / list_of_splits; };
  const auto files_of = [&](const std::string& commit, const Splits& splits, bool download) {
    const std::string split = choose_split(splits, id, wanted);
    std::vector<fs::path> files;
    for (size_t i = 0; i < splits.at(split); ++i) {
      files.push_back(repository.snapshot(commit) / part_name(split, i));
      if (download) repository.fetch(commit, part_name(split, i));
      if (!path_exists(files.back())) return std::vector<fs::path>();
    }
    return files;
  };
  std::vector<fs::path> cached;
  if (const auto commit = repository.cached_commit(converted); commit && path_exists(list_of(*commit))) {
    Findings outdated;
    collect(outdated, [&] { cached = files_of(*commit, read_json(list_of(*commit)), false); });
  }
  if (settings.offline && cached.empty())
    fail(findings::model_not_cached({{"name", id}, {"variable", *settings.offline}}));
  if (settings.offline) return cached;
  if (!cached.empty()) repository.wait_only_briefly();
  try {
    const Splits splits = splits_in(repository.ask("parquet"));
    if (splits.empty()) fail(findings::dataset_not_found({{"name", id}, {"status", 200}}));
    const std::string commit = repository.resolve(converted, part_name(choose_split(splits, id, wanted), 0));
    std::vector<fs::path> files = files_of(commit, splits, true);
    if (files.empty()) fail(findings::dataset_not_found({{"name", id}, {"status", 404}}));
    write_cache_file(list_of(commit), to_text(splits));
    repository.remember(converted, commit);
    return files;
  } catch (const HubUnavailable&) {
    if (cached.empty()) throw;
    return cached;
  }
}

std::vector<fs::path> dataset_cache_entries(const std::string& name, const OnProgress& on_progress) {
  std::vector<fs::path> files = fetch_dataset(name, on_progress);
  const fs::path snapshot = files.at(0).parent_path().parent_path().parent_path();  // Above SUBSET/SPLIT.
  files.push_back(snapshot / list_of_splits);
  files.push_back(snapshot.parent_path().parent_path() / "refs" / converted);
  return files;
}

}  // namespace fettle
