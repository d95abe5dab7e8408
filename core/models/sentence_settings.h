#pragma once

#include "core/base/fields.h"
#include "core/models/model_folder.h"

namespace fettle {

/// How a text's token vectors become one vector.
struct VectorPooling {
  /// As `sentence-transformers` names them. The vectors of several are put end to end.
  std::vector<std::string> modes = {"mean"};
  bool normalizes = false;  ///< To unit length.

  int64_t width(int64_t hidden) const { return std::ssize(modes) * hidden; }

  FETTLE_FIELDS(modes, normalizes)
};

/// What the files of `sentence-transformers` beside a model say about its vectors.
struct SentenceSettings {
  /// A model without such files gets what that library gives it. Throws for a module that Fettle cannot compute.
  static SentenceSettings of(const ModelFolder& model);
  /// Whether the folder has such files, and they are those of a model that gives one vector per text.
  static bool are_in(const fs::path& folder);

  /// In the form that every release of that library reads.
  void write(const fs::path& folder, int64_t hidden) const;

  VectorPooling pooling;
  int64_t max_length = 0;  ///< Never above the backbone's limit.
  bool lower_case = false;
  bool pools_prompt = true;
  std::string similarity = "cosine";  ///< Or "dot".
  std::string query_prompt;
  std::string passage_prompt;
  Json prompts = Json::object();  ///< All, by name.
  std::string default_prompt_name;

  /// What a text gets that is neither a query nor a passage.
  std::string default_prompt() const;
};

inline constexpr const char* sentence_modules_file = "modules.json";

/// The other files that `SentenceSettings::of` reads, given that the folder has `sentence_modules_file`.
std::vector<std::string> sentence_files_in(const fs::path& folder);

}  // namespace fettle
