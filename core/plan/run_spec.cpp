#include "core/plan/run_spec.h"

#include "core/base/fields.h"

namespace fettle {
namespace {

template <class Spec, class Visit>
void for_each_option(Spec& spec, Visit visit) {
  visit(options::model_name, spec.model.name);
  visit(options::revision, spec.model.revision);
  visit(options::max_length, spec.model.max_length);
  visit(options::truncation, spec.model.truncation);
  visit(options::dropout, spec.model.dropout);
  visit(options::frozen_layers, spec.model.frozen_layers);
  visit(options::tuning, spec.model.tuning);
  visit(options::lora_rank, spec.model.lora_rank);
  visit(options::lora_alpha, spec.model.lora_alpha);
  visit(options::lora_targets, spec.model.lora_targets);
  visit(options::quantization, spec.model.quantization);
  visit(options::save_precision, spec.model.save_precision);
  visit(options::shard_megabytes, spec.model.shard_megabytes);
  visit(options::train, spec.data.train);
  visit(options::task, spec.data.task);
  visit(options::text_column, spec.data.text);
  visit(options::pair_column, spec.data.text_pair);
  visit(options::label_columns, spec.data.label);
  visit(options::split_seed, spec.data.split_seed);
  visit(options::recipe, spec.training.recipe);
  visit(options::epochs, spec.training.epochs);
  visit(options::max_steps, spec.training.max_steps);
  visit(options::batch_size, spec.training.batch_size);
  visit(options::learning_rate, spec.training.learning_rate);
  visit(options::weight_decay, spec.training.weight_decay);
  visit(options::max_grad_norm, spec.training.max_grad_norm);
  visit(options::schedule, spec.training.schedule);
  visit(options::warmup, spec.training.warmup);
  visit(options::layer_decay, spec.training.layer_decay);
  visit(options::shuffle, spec.training.shuffle);
  visit(options::seed, spec.training.seed);
  visit(options::best_metric, spec.training.best_metric);
  visit(options::patience, spec.training.patience);
  visit(options::eval_every, spec.training.eval_every);
  visit(options::checkpoint_every, spec.training.checkpoint_every);
  visit(options::checkpoint_minutes, spec.training.checkpoint_minutes);
  visit(options::keep_checkpoints, spec.training.keep_checkpoints);
  visit(options::worker_devices, spec.hardware.devices);
  visit(options::sharding, spec.hardware.sharding);
  visit(options::precision, spec.hardware.precision);
  visit(options::micro_batch_tokens, spec.hardware.micro_batch_tokens);
  visit(options::offload_optimizer, spec.hardware.offload_optimizer);
  visit(options::activation_checkpointing, spec.hardware.activation_checkpointing);
  visit(options::cuda_graphs, spec.hardware.cuda_graphs);
  visit(options::restarts, spec.hardware.restarts);
  visit(options::stall_seconds, spec.hardware.stall_seconds);
}

}  // namespace

RunSpec RunSpec::given_in(const Config& request) {
  RunSpec spec;
  for_each_option(spec, [&](const OptionSpec& option, auto& field) {
    if (request.has(option)) field_from_json(request.value(option), field);
  });
  return spec;
}

Config RunSpec::resolved(Config request) const {
  for_each_option(*this, [&](const OptionSpec& option, const auto& field) {
    if (const Json value = field_to_json(field); value != request.value(option)) request.set(option, value);
  });
  return request;
}

Tuning RunSpec::tuning() const {
  Tuning tuning{model.frozen_layers, model.lora_rank.value_or(0), model.lora_alpha.value_or(0)};
  if (model.lora_targets) tuning.lora_targets = model.lora_targets == "all" ? LoraTargets::all : LoraTargets::attention;
  tuning.quantizes = model.quantization == "nf4";
  return tuning;
}

Placement RunSpec::placement() const {
  return {zero_stage_named(hardware.sharding), hardware.offload_optimizer == true,
          hardware.activation_checkpointing == true};
}

void to_json(Json& json, const RunSpec& spec) {
  for_each_option(spec, [&](const OptionSpec& option, const auto& field) { json[option.key] = field_to_json(field); });
}

void from_json(const Json& json, RunSpec& spec) {
  for_each_option(spec, [&](const OptionSpec& option, auto& field) { field_from_json(json.at(option.key), field); });
}

}  // namespace fettle
