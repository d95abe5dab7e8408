// The heads of the encoders' tasks, by the names of their objectives.

#include "core/convert/onnx/head.h"
#include "core/tasks/abilities.h"
#include "core/tasks/classification/outputs/head_spec.h"
#include "core/tasks/language_modeling/outputs/masked_head.h"
#include "core/tasks/token_classification/outputs/tagger_head.h"

namespace fettle::to_onnx {
namespace {

template <Outputs Kind>
Head classifier_head(const ModelFolder& model, const Json& settings) {
  const classification::HeadSpec spec(model.config, model.spec, settings.value("outputs", 1));
  const VectorPooling pooling{{spec.pooling == classification::Pooling::mean ? "mean" : "cls"}};
  return {Kind, spec.parameters(), pooling, spec.activation};
}

Head tagger_head(const ModelFolder& model, const Json& settings) {
  const token_classification::TaggerHeadSpec spec(model.config, model.spec, std::ssize(settings.at("tags")));
  return {Outputs::tags, spec.parameters, {}, spec.activation.value_or(Activation::gelu)};
}

Head embedder_head(const ModelFolder& /*model*/, const Json& settings) {
  return {Outputs::vector, {}, settings.at("pooling").get<VectorPooling>()};
}

Head masked_head(const ModelFolder& model, const Json& /*settings*/) {
  const language_modeling::MaskedHeadSpec spec(model.config, model.spec);
  return {Outputs::vocabulary, spec.parameters, {}, spec.activation};
}

}  // namespace

Head head_of(const ModelFolder& model, const Task& task) {
  static const std::map<std::string, Head (*)(const ModelFolder&, const Json&)> heads = {
      {"single_label", classifier_head<Outputs::one_label>},
      {"multi_label", classifier_head<Outputs::labels>},
      {"regression", classifier_head<Outputs::values>},
      {"reranking", classifier_head<Outputs::relevance>},
      {"token_classification", tagger_head},
      {"embedding", embedder_head},
      {"masked_language_modeling", masked_head}};
  const ObjectiveSpec objective = task.objective();
  Head head = heads.at(objective.task)(model, objective.settings);
  if (const auto* calibrated = ability<HasCalibration>(task); calibrated != nullptr && calibrated->can_calibrate())
    head.temperature = calibrated->adjustments().temperature.value_or(1);
  return head;
}

}  // namespace fettle::to_onnx
