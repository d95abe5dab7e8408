#include "core/hub/locate.h"

#include "core/base/text.h"
#include "core/hub/findings.h"
#include "core/hub/repository.h"
#include "core/models/file_names.h"
#include "core/models/folder_kinds.h"
#include "core/models/quantized.h"
#include "core/models/sentence_settings.h"

namespace fettle {
namespace {

/// Makes one file available, and says whether it is.
using Obtain = std::function<bool(const std::string&)>;

bool obtain_tokenizer(const Obtain& obtain) {
  for (const char* name : tokenizer_settings_files) obtain(name);
  return obtain("tokenizer.json") || obtain("vocab.txt") || (obtain("vocab.json") && obtain("merges.txt")) ||
         std::any_of(sentencepiece_files.begin(), sentencepiece_files.end(), obtain);
}

/// An encoder needs none of them.
void obtain_chat_files(const fs::path& folder, const Obtain& obtain) {
  bool is_encoder = false;
  Findings unknown_family;
  collect(unknown_family, [&] { is_encoder = !describe_backbone(read_model_config(folder)).is_decoder(); });
  if (is_encoder) return;
  obtain(generation_config_file);
  if (obtain(chat_template_file)) obtain(tool_template_file);
}

void obtain_sentence_files(const fs::path& folder, const Obtain& obtain) {
  if (!obtain(sentence_modules_file)) return;
  for (const std::string& file : sentence_files_in(folder)) obtain(file);
}

/// Is told the bytes of a model's shards that are not here yet, before the first of them is obtained.
using BeforeShards = std::function<void(uint64_t)>;

uint64_t missing_bytes(const fs::path& index, const std::vector<std::string>& shards) {
  const Json total = value_or(value_or(read_json(index), "metadata", Json()), "total_size", Json());
  uint64_t missing = total.is_number_unsigned() ? total.get<uint64_t>() : 0;
  size_t here = 0;
  for (const std::string& shard : shards) {
    if (!path_exists(index.parent_path() / shard)) continue;
    missing -= std::min<uint64_t>(missing, fs::file_size(index.parent_path() / shard));
    ++here;
  }
  return here == shards.size() ? 0 : missing;
}

Obtain is_in(const fs::path& folder) {
  return [folder](const std::string& file) { return path_exists(folder / file); };
}

bool obtain_weights(const fs::path& folder, const Obtain& obtain, const BeforeShards& before_shards = {}) {
  for (const std::string name : weight_files) {
    if (!obtain(name)) continue;
    if (!name.ends_with(".json")) return true;
    const std::vector<std::string> shards = shards_named_by(folder / name);
    if (before_shards) before_shards(missing_bytes(folder / name, shards));
    return std::all_of(shards.begin(), shards.end(), obtain);
  }
  return false;
}

bool obtain_model(const fs::path& folder, ModelParts parts, const Obtain& obtain,
                  const BeforeShards& before_shards = {}) {
  if (!obtain("config.json")) return obtain(adapter_settings_file);  // So that an adapter can be refused as one.
  obtain_chat_files(folder, obtain);
  if (parts == ModelParts::tokenizer) return obtain_tokenizer(obtain);
  describe_backbone(read_model_config(folder),
                    folder / "config.json");  // Refuses a family before its weights are fetched.
  obtain_sentence_files(folder, obtain);
  return obtain_tokenizer(obtain) && obtain_weights(folder, obtain, before_shards);
}

ModelLocation locate_on_hub(const std::string& name, const std::string& revision, ModelParts parts,
                            const OnProgress& on_progress) {
  if (!is_hub_name(name)) fail(findings::model_folder_missing({{"name", name}}));

  const HubSettings settings = HubSettings::from_environment();
  Repository repository(settings, name, on_progress);
  std::optional<ModelLocation> cached;
  if (const auto commit = repository.cached_commit(revision)) {
    const fs::path folder = repository.snapshot(*commit);
    if (obtain_model(folder, parts, is_in(folder))) cached = {folder, *commit, true};
  }
  if (cached && (settings.offline || cached->commit == revision)) return *cached;
  if (settings.offline) fail(findings::model_not_cached({{"name", name}, {"variable", *settings.offline}}));
  if (cached) repository.wait_only_briefly();

  try {
    const std::string commit = repository.resolve(revision);
    // A file that the model lacks is reported by the reader that needs it.
    obtain_model(
        repository.snapshot(commit), parts, [&](const std::string& file) { return repository.fetch(commit, file); },
        [&](uint64_t bytes) { repository.require_room(bytes); });
    repository.remember(revision, commit);
    return {repository.snapshot(commit), commit};
  } catch (const HubUnavailable&) {
    if (!cached) throw;
    return *cached;
  }
}

/// The others show that the Hub has such a model, or have nothing to do with its name.
bool may_be_mistyped(const Finding& error) {
  return error.code.starts_with("hub-") || error.code == findings::model_folder_missing.code ||
         error.code == findings::model_not_found.code || error.code == findings::model_not_cached.code;
}

/// The model or run with the nearest name in the folder that `name` points into; empty if there is none. A bare name
/// points nowhere, so only a slip of a letter or two counts.
std::string folder_like(const fs::path& name) {
  const fs::path given = name.has_filename() ? name : name.parent_path();
  std::vector<std::string> folders;
  std::error_code absent;
  for (const auto& entry : fs::directory_iterator(given.has_parent_path() ? given.parent_path() : ".", absent)) {
    if (path_exists(entry.path() / "config.json")) folders.push_back(entry.path().filename());
  }
  std::ranges::sort(folders);
  const std::string meant = nearest(given.filename().string(), folders);
  if (meant.empty() || (!given.has_parent_path() && edit_distance(given.string(), meant) > 2)) return "";
  return given.parent_path() / meant;
}

}  // namespace

bool is_cached(const std::string& name, const std::string& revision) {
  if (!is_hub_name(name)) return false;
  const Repository repository(HubSettings::from_environment(), name, {});
  const std::optional<std::string> commit = repository.cached_commit(revision);
  return commit &&
         obtain_model(repository.snapshot(*commit), ModelParts::everything, is_in(repository.snapshot(*commit)));
}

std::vector<std::string> model_files_in(const fs::path& folder) {
  std::vector<std::string> files;
  obtain_model(folder, ModelParts::everything, [&](const std::string& file) {
    const bool is_here = path_exists(folder / file);
    if (is_here) files.push_back(file);
    return is_here;
  });
  return files;
}

bool has_tokenizer(const fs::path& folder) { return obtain_tokenizer(is_in(folder)); }
bool has_weights(const fs::path& folder) { return obtain_weights(folder, is_in(folder)); }

ModelLocation locate_model(const std::string& name, const std::string& revision, ModelParts parts,
                           const OnProgress& on_progress) {
  std::error_code ignored;
  if (fs::is_directory(name, ignored)) return {model_meant_by(fs::absolute(name)), ""};
  if (path_exists(name)) refuse_gguf(name);
  try {
    return locate_on_hub(name, revision, parts, on_progress);
  } catch (const Failure& failure) {
    Findings found = failure.findings();
    // The window cancels with a failure that has no finding.
    const std::string meant = !found.empty() && may_be_mistyped(found.front()) ? folder_like(name) : "";
    if (meant.empty()) throw;
    found.push_back(findings::model_folder_similar({{"name", name}, {"nearest", meant}}));
    throw Failure(found);
  }
}

}  // namespace fettle
