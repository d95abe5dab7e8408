#pragma once

#include "core/models/weights.h"

namespace fettle {

/// A model as `transformers` saves it, with its config read and its weights mapped and checked.
struct ModelFolder {
  explicit ModelFolder(const fs::path& folder);

  fs::path path;
  Json config;
  BackboneSpec spec;
  Weights weights;
};

Json read_model_config(const fs::path& folder);

}  // namespace fettle
