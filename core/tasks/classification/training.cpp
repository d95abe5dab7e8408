// What a classifier needs in order to be trained and saved.

#include "core/base/text.h"
#include "core/data/token_cache.h"
#include "core/tasks/classification/classification.h"
#include "core/tasks/classification/findings.h"
#include "core/tasks/classification/stored_head.h"
#include "core/tasks/classification/target_scale.h"
#include "core/tasks/dataset.h"
#include "core/tasks/option_checks.h"

namespace fettle::classification {
namespace {

/// For classes as scikit-learn balances them; for a label's positive rows, negatives over positives.
std::vector<float> balanced_weights(const Dataset& dataset, ProblemType type) {
  const std::vector<int64_t> counts = dataset.label_counts(dataset.train);
  const auto rows = static_cast<double>(dataset.train.size());
  const auto classes =
      static_cast<double>(std::count_if(counts.begin(), counts.end(), [](int64_t count) { return count > 0; }));
  std::vector<float> weights;
  for (const int64_t count : counts) {
    const auto with = static_cast<double>(count);
    const double weight = type == ProblemType::single_label ? rows / (classes * with) : (rows - with) / with;
    weights.push_back(count == 0 || with == rows ? 1 : static_cast<float>(weight));
  }
  return weights;
}

std::vector<float> class_weights(const Json& setting, const Dataset& dataset, ProblemType type, Findings& found) {
  if (setting == "balanced") return balanced_weights(dataset, type);
  const std::vector<std::string>& names = dataset.task->labels();
  std::vector<float> weights(names.size(), 1);
  for (const auto& item : setting.items()) {
    if (const auto name = std::find(names.begin(), names.end(), item.key()); name != names.end()) {
      weights[name - names.begin()] = item.value();
    } else {
      found.push_back(
          findings::weight_label_unknown({{"label", excerpt(item.key())}, {"nearest", nearest(item.key(), names)}})
              .about(options::class_weights.key));
    }
  }
  return weights;
}

}  // namespace

fs::path Classification::tokenize(const Dataset& dataset, const Tokenizer& tokenizer, const Truncation& truncation,
                                  const OnProgress& on_progress) const {
  std::vector<TextPair> texts;
  for (const RowRef ref : dataset.used_rows()) texts.push_back({dataset.text(ref), dataset.pair(ref)});
  return cached_tokens(tokenizer, texts, truncation, on_progress);
}

BlockParameters Classification::head(const ModelFolder& model) const {
  return head_for(model, std::ssize(labels())).parameters();
}

ObjectiveSpec Classification::objective() const {
  return {.task = traits().name, .settings = {{"outputs", labels().size()}}};
}

ObjectiveSpec Classification::plan_objective(const Dataset& dataset, const Config& request, const ModelFolder& model,
                                             Findings& found) const {
  ObjectiveSpec spec = objective();
  for (Finding& finding : model.weights.check({head(model)}))
    found.push_back(std::move(finding).about(options::model_name.key));
  const std::optional<StoredHead> stored = StoredHead::of(model);
  spec.keeps_head =
      stored && (stored->labels == labels() || (stored->unnamed && stored->labels.size() == labels().size()));
  if (stored && !spec.keeps_head)
    found.push_back(findings::head_replaced({{"labels", stored->labels}}).about(options::model_name.key));

  if (type() == ProblemType::regression) {
    if (request.has(options::class_weights)) found.push_back(not_for_task(options::class_weights, request, *this));
    if (request[options::label_smoothing] > 0) found.push_back(not_for_task(options::label_smoothing, request, *this));
  }
  if (!spec.keeps_head) {
    // From 0, the encoder would have to make up the typical value, and lose what tells texts apart.
    if (const std::vector<double> bias = starting_bias(dataset); !bias.empty()) spec.settings["starting_bias"] = bias;
    append(found, review_spread(dataset));
  }
  spec.settings["label_smoothing"] = request[options::label_smoothing];
  if (request.has(options::class_weights))
    spec.settings["class_weights"] = class_weights(request[options::class_weights], dataset, type(), found);
  return spec;
}

void Classification::describe_model(const BackboneSpec& encoder, const Json& summary, Json& config) const {
  config["architectures"] = {encoder.class_name + "ForSequenceClassification"};
  config["problem_type"] = traits().name + (type() == ProblemType::regression ? "" : "_classification");
  Json::object_t names;
  Json::object_t numbers;
  for (size_t i = 0; i < labels().size(); ++i) {
    names.emplace_back(std::to_string(i), labels()[i]);
    numbers.emplace_back(labels()[i], i);
  }
  config["id2label"] = std::move(names);
  config["label2id"] = std::move(numbers);
  for (const Json& threshold : summary.value("thresholds", Json())) config["fettle"]["thresholds"].push_back(threshold);
}

}  // namespace fettle::classification
