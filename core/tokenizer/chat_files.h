#pragma once

#include <map>

#include "core/base/finding.h"

namespace fettle {

/// What a model's folder says about dialogues. `ChatTemplate` gives it meaning.
struct ChatFiles {
  /// Never throws, because a model that classifies needs none of this. `settings` is its `tokenizer_config.json`.
  static ChatFiles read(const fs::path& folder, const Json& settings, const Json& model_config);

  /// Takes the template in `file` in place of the model's own.
  void replace_template(const fs::path& file);

  /// Writes the templates and `generation_config.json` as `transformers` does.
  void write(const fs::path& folder) const;

  struct Source {
    std::string text;
    fs::path file;
  };

  std::map<std::string, Source> templates;  ///< By name. Most models have only "default", and base models none.
  Json generation_config = Json::object();
  std::vector<int32_t> end_ids;  ///< The `eos_token_id` of `generation_config.json`, or else of `config.json`.
  std::string date;              ///< What templates take for today, as in 2025-01-31. Empty for the clock's.
  Findings problems;             ///< With the files, for whoever needs them.
};

}  // namespace fettle
