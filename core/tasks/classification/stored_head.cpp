#include "core/tasks/classification/stored_head.h"

#include "core/models/settings.h"

namespace fettle::classification {

HeadSpec head_for(const ModelFolder& model, int64_t outputs) {
  std::optional<HeadSpec> head;
  settings::read_from(model.path / "config.json", [&] { head.emplace(model.config, model.spec, outputs); });
  return *head;
}

std::optional<StoredHead> StoredHead::of(const ModelFolder& model) {
  // Models for other tasks, such as tagging, have a "classifier" too.
  const Json architectures = model.config.value("architectures", Json());
  if (!architectures.is_null() && !to_text(architectures).ends_with("ForSequenceClassification\"]"))
    return std::nullopt;
  const StoredTensor* output = model.weights.find({head_for(model, 1).output, Part::head_output, Role::weight, {}});
  if (output == nullptr || output->shape.size() != 2) return std::nullopt;
  const int64_t outputs = output->shape[0];
  for (const ParameterSpec& parameter : head_for(model, outputs).parameters()) {
    const StoredTensor* stored = model.weights.find(parameter);
    if (stored == nullptr || stored->shape != parameter.shape) return std::nullopt;
  }

  StoredHead head;
  const Json problem = model.config.value("problem_type", Json());
  if (problem == "multi_label_classification") {
    head.type = ProblemType::multi_label;
  } else if (problem == "regression" || outputs == 1) {
    head.type = ProblemType::regression;
  }
  const Json names = model.config.value("id2label", Json());
  for (int64_t i = 0; i < outputs; ++i) {
    const std::string placeholder = "LABEL_" + std::to_string(i);
    const Json name = value_or<Json>(names, std::to_string(i).c_str(), placeholder);
    head.labels.push_back(as_cell(name));
    head.unnamed = head.unnamed && head.labels.back() == placeholder;
  }
  return head;
}

}  // namespace fettle::classification
