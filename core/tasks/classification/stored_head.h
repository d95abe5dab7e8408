#pragma once

#include <optional>

#include "core/models/model_folder.h"
#include "core/tasks/classification/outputs/head_spec.h"
#include "core/tasks/classification/outputs/problem_type.h"

namespace fettle::classification {

/// The head that a model would get for that many outputs.
HeadSpec head_for(const ModelFolder& model, int64_t outputs);

/// The classifier that a fine-tuned model carries.
struct StoredHead {
  static std::optional<StoredHead> of(const ModelFolder& model);

  ProblemType type = ProblemType::single_label;
  std::vector<std::string> labels;
  bool unnamed = true;  ///< Its labels are the placeholders LABEL_0, LABEL_1, …
};

}  // namespace fettle::classification
