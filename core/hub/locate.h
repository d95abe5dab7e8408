#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/base/progress.h"

namespace fettle {

struct ModelLocation {
  std::filesystem::path folder;
  std::string commit;             ///< Empty for a model that is not from the Hub.
  bool from_cache_alone = false;  ///< The Hub was not asked, so it may have files that the folder lacks.
};

enum class ModelParts { tokenizer, everything };

/// The folder of a model, given that folder or a Hub name. Downloads what the cache lacks, and makes do with the cache
/// when the Hub does not answer.
ModelLocation locate_model(const std::string& name, const std::string& revision, ModelParts parts,
                           const OnProgress& on_progress);

/// Whether the cache has all of a Hub model that training needs.
bool is_cached(const std::string& name, const std::string& revision);
/// Those of a model's files that Fettle reads, from its folder.
std::vector<std::string> model_files_in(const std::filesystem::path& folder);

bool has_tokenizer(const std::filesystem::path& folder);
/// All of them, if they come in shards.
bool has_weights(const std::filesystem::path& folder);

}  // namespace fettle
