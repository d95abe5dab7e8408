#include "core/training/format_1.h"

#include "core/base/bytes.h"
#include "core/digest/digest.h"
#include "core/preflight/hyperparameter_defaults.h"
#include "core/runs/origin.h"
#include "core/tasks/classification/dense_targets.h"
#include "core/tasks/registry.h"
#include "core/tasks/usual_training.h"

namespace fettle::format_1 {

Config resolved_config(const RunFolder& run) {
  Config config = Config::load(run.config());
  config.set_default(options::batch_size, options::classifier_batch_size);
  if (config.has(options::edits)) config.set_default(options::split_edits, config[options::edits]);
  return config;
}

Config inferred_request(const RunFolder& run) {
  Config request = resolved_config(run);
  const auto automatic_if = [&](const OptionSpec& option, const Json& chosen) {
    if (request.value(option) == chosen) request.set(option, nullptr);
  };
  for (const std::string& key : Origin::load(run).automatic) request.set(key, nullptr, {});
  if (const auto rank = request.find(options::lora_rank)) automatic_if(options::lora_alpha, usual_lora_alpha(*rank));

  Findings absent;  // A run that did not end has no model and no summary, and keeps those values.
  collect(absent, [&] {
    const BackboneSpec encoder = describe_backbone(
        read_model_config(path_exists(run.model()) ? run.model() : fs::path(request[options::model_name])));
    automatic_if(options::max_length, encoder.max_length());
    automatic_if(options::learning_rate, usual_for_new_head().rate(encoder, request.has(options::lora_rank)));
  });
  collect(absent, [&] {
    const Json summary = read_json(run.summary());
    const int64_t steps_per_epoch = (summary.value("train_rows", int64_t{1}) - 1) / request[options::batch_size] + 1;
    automatic_if(options::eval_every, steps_per_epoch);
    automatic_if(options::epochs, usual_for_new_head().epochs(steps_per_epoch));
    if (const TaskPointer task = task_of_summary(summary))
      automatic_if(options::best_metric, task->traits().best_metric);
  });
  automatic_if(options::batch_size, options::classifier_batch_size);
  for (const OptionSpec* option : all_options()) automatic_if(*option, option->default_value());
  return request;
}

Json fingerprints_of(const PreflightResult& checked) {
  Digest data;
  const TokenTable table(checked.tokens);
  for (int64_t row = 0; row < table.rows(); ++row) data.add_field(raw_bytes(table.ids(row)));
  for (const auto* rows : {&checked.job.train, &checked.job.validation})
    data.add_field(raw_bytes(classification::dense_targets(checked.job, *rows, checked.dataset.task->labels().size())));
  for (const std::string& name : checked.dataset.task->labels()) data.add_field(name);

  constexpr size_t sampled_bytes = 4096;
  const ModelFolder& model = checked.model.folder;
  Digest weights;
  for (const BlockParameters& block : list_parameters(model.spec, {}, checked.dataset.task->head(model))) {
    for (const ParameterSpec& parameter : block) {
      if (const StoredTensor* stored = model.weights.find(parameter))
        weights.add_field(stored->bytes.substr(0, sampled_bytes));
    }
  }
  return {{"data", data.hex()}, {"model", weights.hex()}};
}

}  // namespace fettle::format_1
