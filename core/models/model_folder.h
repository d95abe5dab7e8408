#pragma once

#include "core/models/weights.h"

namespace fettle {

/// A model as `transformers` saves it, with its config read and its weights mapped and checked.
struct ModelFolder {
  explicit ModelFolder(const fs::path& folder);
  /// What the config alone says, which is enough to plan with.
  static ModelFolder without_weights(const fs::path& folder);

  /// "fp32", "bf16" or "fp16": that of the layers' matrices.
  std::string precision() const;

  fs::path path;
  Json config;
  BackboneSpec spec;
  Weights weights;

 private:
  ModelFolder() = default;
};

Json read_model_config(const fs::path& folder);
/// What Fettle wrote under `key` in the config of a model that it trained; null if it wrote nothing.
Json noted_in(const Json& model_config, const char* key);

}  // namespace fettle
