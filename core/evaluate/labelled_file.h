#pragma once

#include "core/predict/predictor.h"
#include "core/tasks/dataset.h"

namespace fettle {

/// A file's rows, with their answers in a model's labels.
struct LabelledFile {
  Dataset dataset;         ///< The rows are its `validation`. Its task is the model's, without any adjustments.
  std::string matched_by;  ///< See `HasLabels::adopt_targets`; empty for a task without labels.
  Config config;           ///< How it was read, with the file as `data.test`.
};

/// `training` is the config of the model's run, if that is known. It says which columns to expect and what the labels
/// in them mean. Adds warnings to `found`, and throws with the errors.
LabelledFile read_labelled_file(const Predictor& predictor, const fs::path& file, const std::optional<Config>& training,
                                Findings& found);

}  // namespace fettle
