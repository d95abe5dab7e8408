#include "core/engine/selftest/trial.h"

#include "core/base/random.h"
#include "core/engine/checkpoint/checkpoint.h"
#include "core/engine/checkpoint/sources.h"
#include "core/engine/device.h"
#include "core/engine/selftest/attention_check.h"
#include "core/engine/train/inference.h"
#include "core/tasks/classification/outputs/targets.h"

namespace fettle::engine {
namespace {

constexpr int64_t classes = 3;

Job job_with(Job job, const Setting& setting) {
  job.spec.hardware.micro_batch_tokens = setting.budget;
  return job;
}

BackboneSpec spec_with(BackboneSpec spec, const Setting& setting) {
  spec.dropout.set_all(setting.dropout);
  return spec;
}

Tuning tuning_of(const BackboneSpec& spec, const Setting& setting) {
  return {.lora_rank = setting.lora_rank,
          .lora_alpha = 16,
          .lora_targets = spec.is_decoder() ? LoraTargets::all : LoraTargets::query_and_value,
          .quantizes = setting.quantizes};
}

ParameterSource first_weights(const BackboneSpec& spec) {
  return [&spec](const ParameterSpec& parameter) {
    const Tensor values = fresh_parameter(parameter, spec.initializer_range, 1);
    return parameter.is_norm() && spec.norm_adds_one ? values.sub(1) : values;
  };
}

}  // namespace

Trial::Trial(const Json& model, const std::vector<int64_t>& lengths) : model_(model), spec_(describe_backbone(model)) {
  TokenRows rows;
  std::vector<int32_t> labels;
  for (const int64_t length : lengths) {
    const int64_t row = rows.ids.rows();
    std::vector<int32_t> ids(length);
    // A decoder's texts begin alike, and every second one for longer. The shortest lie wholly within others.
    const auto source = [&](int64_t i) { return !spec_.is_decoder() || i >= 12 ? row : (i < 4 ? 0 : row % 2); };
    for (int64_t i = 0; i < length; ++i) ids[i] = static_cast<int32_t>(mix(source(i), i) % spec_.vocabulary);
    std::vector<uint8_t> trained(length);
    if (spec_.is_decoder()) std::fill(trained.begin() + length / 3, trained.end(), 1);
    rows.add(ids, trained, false);
    labels.push_back(static_cast<int32_t>(row % classes));
    job_.train.push_back(row);
  }
  tokens_ = std::move(rows).finish();
  job_.spec = RunSpec::given_in({});
  job_.spec.training.learning_rate = 1e-3;
  job_.objective = {.task = spec_.is_decoder() ? "language_modeling" : "single_label",
                    .settings = {{"outputs", classes}}};
  job_.targets.add(classification::Target::outputs_array, Ragged<int32_t>::of_width(labels, 1));
}

void Trial::run(const Setting& setting, ProcessGroup& group, int steps,
                const std::function<void(const StepResult&)>& after_step) const {
  TrialRun run(*this, setting, group);
  for (int step = 0; step < steps; ++step) after_step(run.step());
  run.finish();
}

TrialRun::TrialRun(const Trial& trial, const Setting& setting, ProcessGroup& group)
    : job_(job_with(trial.job_, setting)),
      spec_(spec_with(trial.spec_, setting)),
      kernels_(setting.kernels),
      objective_(make_objective({job_.objective, trial.model_, spec_, setting.dropout, group.device()})),
      model_(spec_, objective_->head(), tuning_of(spec_, setting), setting.placement,
             use_precision(setting.precision, group.device()), group),
      tokens_(trial.tokens_),
      train_step_(model_, *objective_, job_, tokens_, kernels_,
                  {setting.graphs ? setting.graphs(group.device()) : Capture(), setting.warn}) {
  model_.load(first_weights(spec_));
}

StepResult TrialRun::step(ControlFlags asked) {
  StepResult result = train_step_.step(state_, job_.train, job_.spec.training.learning_rate, [asked] { return asked; });
  synchronize(model_.group.device());
  return result;
}

std::vector<float> TrialRun::outputs() {
  return infer(model_, kernels_, tokens_, job_.train, train_step_.budget(state_)).values;
}

void TrialRun::save(const fs::path& checkpoint) {
  if (const Commit commit = save_checkpoint(model_, state_, checkpoint)) commit();
  model_.group.barrier();
}

void TrialRun::resume(const fs::path& checkpoint) {
  state_ = load_checkpoint(model_, checkpoint, first_weights(spec_));
}

void TrialRun::finish() {
  for (const auto& trained : model_.trained()) trained.buffer->await();
}

Json tiny_model(const std::string& family) {
  Json config = Json::parse(R"({"vocab_size": 200, "hidden_size": 32, "num_attention_heads": 2, "intermediate_size": 64,
    "num_hidden_layers": 3, "max_position_embeddings": 160, "initializer_range": 0.1, "attention_window": 16,
    "local_attention": 16, "global_attn_every_n_layers": 2, "relative_attention": true, "share_att_key": true,
    "norm_rel_ebd": "layer_norm", "pos_att_type": ["p2c", "c2p"], "position_buckets": 16, "num_key_value_heads": 1,
    "head_dim": 16, "query_pre_attn_scalar": 16, "sliding_window": 20, "sliding_window_pattern": 2})");
  config["model_type"] = family;
  return config;
}

std::vector<std::string> precisions_of(at::Device device) {
  constexpr int ampere = 80;
  if (device.is_cuda() && compute_capability(device) < ampere) return {"fp32", "fp16"};
  return {"fp32", "tf32", "fp16", "bf16"};
}

double tolerance_for(const std::string& precision) {
  if (precision == "fp32") return tolerance_of(at::kFloat);
  return tolerance_of(precision == "bf16" ? at::kBFloat16 : at::kHalf);
}

double step_error(const StepResult& found, const StepResult& expected) {
  return (std::abs(found.loss / expected.loss - 1) + std::abs(found.grad_norm / expected.grad_norm - 1)) / 2;
}

}  // namespace fettle::engine
