// What a tagger needs in order to be trained, saved and opened again.

#include "core/tasks/token_classification/tagger.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/base/text.h"
#include "core/models/settings.h"
#include "core/tasks/option_checks.h"
#include "core/tasks/token_classification/model_findings.h"
#include "core/tasks/token_classification/outputs/tagger_head.h"
#include "core/tasks/token_classification/read_spans.h"
#include "core/tasks/token_classification/span_columns.h"
#include "core/tasks/usual_training.h"

namespace fettle::token_classification {
namespace {

BlockParameters tagger_parameters(const ModelFolder& model, int64_t tags) {
  BlockParameters all;
  settings::read_from(model.path / "config.json",
                      [&] { all = TaggerHeadSpec(model.config, model.spec, tags).parameters; });
  return all;
}

std::string placeholder_tag(size_t number) { return "LABEL_" + std::to_string(number); }

/// Nothing unless the model was trained to tag words.
std::optional<TagSet> stored_tags(const ModelFolder& model) {
  const std::string architectures = to_text(model.config.value("architectures", Json()));
  if (model.spec.is_decoder() || !architectures.ends_with("ForTokenClassification\"]")) return std::nullopt;
  const StoredTensor* biases = model.weights.find(tagger_parameters(model, 1).back());
  if (biases == nullptr || biases->shape.size() != 1 || biases->shape[0] < 1) return std::nullopt;
  for (const ParameterSpec& parameter : tagger_parameters(model, biases->shape[0])) {
    const StoredTensor* stored = model.weights.find(parameter);
    if (stored == nullptr || stored->shape != parameter.shape) return std::nullopt;
  }
  const Json known = model.config.value("id2label", Json());
  std::vector<std::string> names;
  while (std::ssize(names) < biases->shape[0])
    names.push_back(
        as_cell(value_or<Json>(known, std::to_string(names.size()).c_str(), placeholder_tag(names.size()))));
  return TagSet(std::move(names));
}

bool are_placeholders(const TagSet& tags) {
  for (size_t tag = 0; tag < tags.size(); ++tag) {
    if (tags.names()[tag] != placeholder_tag(tag)) return false;
  }
  return true;
}

/// Balancing is between the types. Words outside entities keep a weight of 1, or the model would see entities
/// everywhere.
std::vector<double> type_weights(const Json& setting, const Dataset& dataset, Findings& found) {
  const std::vector<std::string>& types = dataset.task->labels();
  std::vector<double> weights(types.size(), 1);
  if (setting == "balanced") {
    const std::vector<int64_t> counts = dataset.label_counts(dataset.train);
    const double mean = std::accumulate(counts.begin(), counts.end(), 0.0) /
                        static_cast<double>(std::ssize(counts) - std::ranges::count(counts, 0));
    for (size_t type = 0; type < types.size(); ++type)
      weights[type] = counts[type] > 0 ? mean / static_cast<double>(counts[type]) : 1;
    return weights;
  }
  for (const auto& item : setting.items()) {
    if (const auto name = std::ranges::find(types, item.key()); name != types.end()) {
      weights[name - types.begin()] = item.value();
    } else {
      found.push_back(
          findings::weight_label_unknown({{"label", excerpt(item.key())}, {"nearest", nearest(item.key(), types)}})
              .about(options::class_weights.key));
    }
  }
  return weights;
}

TaskPointer read_tagger(std::span<Source> sources, const Config& request, const Edits& edits,
                        const std::vector<std::string>& known_order, Findings& found) {
  return std::make_shared<Tagger>(TagSet::for_types(read_spans(sources, request, edits, known_order, found)));
}

TaskPointer stored_tagger(const ModelFolder& model) {
  const std::optional<TagSet> tags = stored_tags(model);
  return tags ? std::make_shared<Tagger>(*tags) : nullptr;
}

TaskPointer summarized_tagger(const Json& summary) {
  return std::make_shared<Tagger>(TagSet::for_types(summary.value("labels", std::vector<std::string>())));
}

}  // namespace

TaskType task_type() {
  return {.names = {"token_classification"},
          .recognizes = is_laid_out_for_entities,
          .choose_columns = choose_span_columns,
          .read = read_tagger,
          .of_model = stored_tagger,
          .of_summary = summarized_tagger,
          .own_options = [](std::string_view /*name*/) -> OptionList {
            return {&options::label_columns, &options::unlabelled,    &options::label_names,
                    &options::offsets,       &options::class_weights, &options::label_smoothing};
          }};
}

const TaskTraits& Tagger::traits() const {
  static const TaskTraits traits{.name = "token_classification",
                                 .outline = TR("entity types: %1"),
                                 .has_classes = true,
                                 .metrics = {"loss", "f1", "precision", "recall"},
                                 .best_metric = "f1",
                                 .pipeline_tag = "token-classification",
                                 .peft_task_type = "TOKEN_CLS",
                                 .counts_heading = "| Type | Training entities |",
                                 .card_advice =
                                     "It is trained on the first token of each word, so give the pipeline "
                                     "`aggregation_strategy=\"first\"`."};
  return traits;
}

UsualTraining Tagger::usual_training() const {
  UsualTraining usual = usual_for_new_head();
  // Entities are rare among words, and a model finds the rarer types only after many steps.
  usual.batch_size = 16;
  usual.epochs = [](int64_t steps_per_epoch) {
    return std::clamp(std::ceil(1200 / static_cast<double>(steps_per_epoch)), 3.0, 20.0);
  };
  return usual;
}

TaskPointer Tagger::fitted_to(const ModelFolder& model) const {
  const std::optional<TagSet> stored = stored_tags(model);
  return stored && stored->types() == labels() && stored->is_complete() ? std::make_shared<Tagger>(*stored) : nullptr;
}

BlockParameters Tagger::head(const ModelFolder& model) const {
  return tagger_parameters(model, static_cast<int64_t>(tags_.size()));
}

ObjectiveSpec Tagger::objective() const { return {.task = traits().name, .settings = {{"tags", tags_.names()}}}; }

ObjectiveSpec Tagger::plan_objective(const Dataset& dataset, const Config& request, const ModelFolder& model,
                                     Findings& found) const {
  ObjectiveSpec spec = objective();
  if (model.spec.is_decoder()) {
    const char* encoder = "google-bert/bert-base-cased";
    found.push_back(findings::tagging_needs_encoder({{"family", model.spec.family}, {"model", encoder}})
                        .mended_by(options::model_name.key, encoder));
    return spec;
  }
  for (Finding& finding : model.weights.check({head(model)}))
    found.push_back(std::move(finding).about(options::model_name.key));
  const std::optional<TagSet> stored = stored_tags(model);
  spec.keeps_head =
      stored && (stored->names() == tags_.names() || (are_placeholders(*stored) && stored->size() == tags_.size()));
  if (stored && !spec.keeps_head)
    found.push_back(findings::head_replaced({{"labels", stored->types()}}).about(options::model_name.key));
  if (request[options::truncation] != "head") found.push_back(not_for_task(options::truncation, request, *this));

  spec.settings["label_smoothing"] = request[options::label_smoothing];
  if (!request.has(options::class_weights)) return spec;
  const std::vector<double> weights = type_weights(request[options::class_weights], dataset, found);
  for (size_t tag = 0; tag < tags_.size(); ++tag)
    spec.settings["class_weights"].push_back(tags_.type_of(tag) == TagSet::outside ? 1 : weights[tags_.type_of(tag)]);
  return spec;
}

void Tagger::describe_model(const BackboneSpec& encoder, const Json& /*summary*/, Json& config) const {
  config["architectures"] = {encoder.class_name + "ForTokenClassification"};
  config.erase("problem_type");
  Json::object_t names;
  Json::object_t numbers;
  for (const std::string& name : tags_.names()) {
    numbers.emplace_back(name, names.size());
    names.emplace_back(std::to_string(names.size()), name);
  }
  config["id2label"] = std::move(names);
  config["label2id"] = std::move(numbers);
}

}  // namespace fettle::token_classification
