// DeepSpeed's and Accelerate's own configs, for those who must stay in Python.

#include <algorithm>

#include "core/interop/export.h"
#include "core/interop/findings.h"

namespace fettle {
namespace {

/// "auto" is filled in by `transformers` from its own arguments.
Json deepspeed_config(const Config& config) {
  const std::string schedule = config[options::schedule];
  const double warmup = config[options::warmup];
  Json scheduler = {{"warmup_num_steps", warmup >= 1 || warmup == 0 ? Json(std::llround(warmup)) : Json("auto")},
                    {"warmup_type", "linear"}};
  if (schedule != "cosine")
    scheduler.update({{"warmup_min_lr", 0}, {"warmup_max_lr", config.value(options::learning_rate)}});
  if (schedule != "constant")
    scheduler["total_num_steps"] = config.has(options::max_steps) ? config.value(options::max_steps) : "auto";
  const std::map<std::string, std::string> schedulers = {
      {"linear", "WarmupDecayLR"}, {"cosine", "WarmupCosineLR"}, {"constant", "WarmupLR"}};

  const std::string sharding = config.find(options::sharding).value_or("none");
  Json zero = {{"stage", sharding == "none" ? 0 : sharding.back() - '0'}};
  if (config.find(options::offload_optimizer) == true) zero["offload_optimizer"] = {{"device", "cpu"}};
  if (sharding == "zero3") zero["stage3_gather_16bit_weights_on_model_save"] = true;
  const Json optimizer = {{"lr", config.value(options::learning_rate)},
                          {"betas", {0.9, 0.999}},
                          {"eps", 1e-8},
                          {"weight_decay", config[options::weight_decay]}};
  const bool writes = config.find(options::task) == "chat" || config.find(options::task) == "preference" ||
                      config.find(options::task) == "language_modeling";
  const bool has_batch_size =
      config.has(options::batch_size) || writes || config.find(options::task) == "token_classification";
  return {
      {"train_batch_size", has_batch_size ? config.value(options::batch_size) : Json(options::classifier_batch_size)},
      {"gradient_clipping", config[options::max_grad_norm]},
      {"fp16", {{"enabled", config.value(options::precision) == "fp16"}}},
      {"bf16", {{"enabled", config.value(options::precision) == "bf16"}}},
      {"optimizer", {{"type", "AdamW"}, {"params", optimizer}}},
      {"scheduler", {{"type", schedulers.at(schedule)}, {"params", scheduler}}},
      {"zero_optimization", zero}};
}

/// Accelerate refuses a precision of its own beside a DeepSpeed file.
std::string accelerate_config(const Config& config, const ExportSettings& settings, bool with_deepspeed) {
  const bool cpus = exports_to_cpus(config, settings);
  const int workers = settings.nodes * workers_in(config, settings);
  const std::string precision = config.value(options::precision);
  std::string text = "compute_environment: LOCAL_MACHINE\ndistributed_type: ";
  if (with_deepspeed) {
    text += "DEEPSPEED\ndeepspeed_config:\n  deepspeed_config_file: ds_config.json\n";
  } else {
    text += workers == 1 ? "\"NO\"\n" : (cpus ? "MULTI_CPU\n" : "MULTI_GPU\n");
    if (precision != "auto") text += "mixed_precision: " + to_text(precision.ends_with("16") ? precision : "no") + '\n';
  }
  return text + "num_machines: " + std::to_string(settings.nodes) + "\nnum_processes: " + std::to_string(workers) +
         "\nuse_cpu: " + (cpus ? "true" : "false") + '\n';
}

}  // namespace

std::vector<ExportedFile> python_files(const Config& config, const ExportSettings& settings, Findings& found) {
  const bool with_deepspeed = settings.kind == "deepspeed" ||
                              config.find(options::sharding).value_or("none") != "none" ||
                              config.find(options::offload_optimizer) == true;
  std::vector<ExportedFile> files;
  std::vector<const OptionSpec*> carried = {&options::precision, &options::sharding};
  if (settings.kind == "accelerate") {
    files.push_back({"accelerate.yaml", accelerate_config(config, settings, with_deepspeed)});
    carried.push_back(&options::worker_devices);
  }
  if (with_deepspeed) {
    files.push_back({"ds_config.json", to_text(deepspeed_config(config), 2) + '\n'});
    const std::vector<const OptionSpec*> always = {&options::batch_size,    &options::max_grad_norm,
                                                   &options::learning_rate, &options::weight_decay,
                                                   &options::schedule,      &options::offload_optimizer};
    std::ranges::copy(always, std::back_inserter(carried));
    if (config[options::warmup] >= 1) carried.push_back(&options::warmup);
    if (config[options::schedule] != "constant") carried.push_back(&options::max_steps);
  }
  std::vector<std::string> left;
  for (const OptionSpec* option : all_options()) {
    if (config.value(*option) != option->default_value() && std::count(carried.begin(), carried.end(), option) == 0)
      left.emplace_back(option->key);
  }
  if (!left.empty()) found.push_back(findings::export_not_carried({{"keys", left}}));
  return files;
}

}  // namespace fettle
