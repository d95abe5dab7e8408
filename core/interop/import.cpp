#include "core/interop/import.h"

#include <set>

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/interop/findings.h"
#include "core/interop/foreign_settings.h"

namespace fettle {
namespace {

using Keys = std::initializer_list<std::string_view>;
/// Their word in lower case → our value. An entry of null means "nothing to set".
using Vocabulary = std::map<std::string, Json>;

class Importer {
 public:
  Importer(ForeignSettings settings, Findings found) : settings_(std::move(settings)), result_{{}, std::move(found)} {}

  Imported finish() && {
    map_model_and_data();
    map_optimizer();
    map_schedule();
    map_hardware();
    map_batch_size(map_devices());
    report_rest();
    return std::move(result_);
  }

 private:
  /// Visits the settings with one of these keys that have a value, in their order.
  void each(Keys keys, const std::function<void(const ForeignSetting&)>& visit) {
    for (ForeignSetting& setting : settings_) {
      // Accelerate nests some of DeepSpeed's own keys.
      const std::string key = replace_all(setting.key, "deepspeed_config.", "");
      if (std::count(keys.begin(), keys.end(), key) == 0 || setting.value == "auto" || setting.value.is_null())
        continue;
      setting.used = true;
      visit(setting);
    }
  }

  void note(const FindingKind& kind, const ForeignSetting& setting, const Json& more = Json::object()) {
    Json args = {{"key", setting.key}, {"value", excerpt(to_text(setting.value))}};
    args.update(more);
    result_.findings.push_back(kind(args).in(setting.file));
  }

  void set(const OptionSpec& option, const Json& value, const ForeignSetting& from) {
    const Json earlier = result_.config.value(option);
    const fs::path base = from.file.empty() ? fs::current_path() : fs::absolute(from.file).parent_path();
    if (Findings refused; !collect(refused, [&] { result_.config.set(option.key, value, base); }))
      return note(findings::import_value_invalid, from);
    if (set_by_.contains(option.key) && earlier != result_.config.value(option))
      note(findings::import_contradiction, from,
           {{"option", option.key}, {"earlier", earlier}, {"first", set_by_[option.key]}, {"value", value}});
    set_by_[option.key] = from.key;
  }

  void copy(const OptionSpec& option, Keys keys) {
    each(keys, [&](const ForeignSetting& setting) { set(option, setting.value, setting); });
  }

  void translate(const OptionSpec& option, Keys keys, const Vocabulary& vocabulary) {
    each(keys, [&](const ForeignSetting& setting) {
      const std::string word = ascii_lower(as_cell(setting.value));
      const auto known = vocabulary.find(word.substr(0, word.find(' ')));
      if (known == vocabulary.end()) return note(findings::import_value_invalid, setting);
      if (!known->second.is_null()) set(option, known->second, setting);
    });
  }

  void switch_to(const OptionSpec& option, Keys keys, const Json& value) {
    translate(option, keys, {{"true", value}, {"false", nullptr}});
  }

  /// For what Fettle does in one way only. The first of `own` is that way, and the others amount to it.
  void expect(Keys keys, const std::vector<Json>& own) {
    each(keys, [&](const ForeignSetting& setting) {
      if (std::count(own.begin(), own.end(), setting.value) == 0)
        note(findings::import_differs, setting, {{"own", to_text(own[0])}});
    });
  }

  std::optional<int64_t> count(Keys keys) {
    std::optional<int64_t> last;
    each(keys, [&](const ForeignSetting& setting) {
      if (!setting.value.is_number_integer() || setting.value < 1 || setting.value > 1000000)
        return note(findings::import_value_invalid, setting);
      if (last && last != setting.value)
        note(findings::import_contradiction, setting,
             {{"option", *keys.begin()}, {"earlier", *last}, {"first", set_by_[std::string(*keys.begin())]}});
      set_by_[std::string(*keys.begin())] = setting.key;
      last = setting.value;
    });
    return last;
  }

  void map_model_and_data() {
    copy(options::model_name, {"--model_name_or_path", "--model_name"});
    copy(options::revision, {"--model_revision"});
    copy(options::max_length, {"--max_seq_length", "--max_length"});
    copy(options::train, {"--train_file"});
    copy(options::validation, {"--validation_file"});
    copy(options::text_column, {"--text_column_name", "--text_column_names"});
    copy(options::label_columns, {"--label_column_name"});
    copy(options::max_rows, {"--max_train_samples"});
    copy(options::seed, {"--seed"});
    copy(options::keep_checkpoints, {"--save_total_limit"});
    copy(options::checkpoint_every, {"--save_steps"});
    copy(options::eval_every, {"--eval_steps"});
    copy(options::patience, {"--early_stopping_patience"});
    each({"--metric_for_best_model"}, [&](const ForeignSetting& setting) {
      const std::string name =
          replace_all(setting.value.is_string() ? setting.value.get<std::string>() : "", "eval_", "");
      set(options::best_metric, name == "f1" ? "f1_macro" : name, setting);
    });
    bool evaluates = false;
    each({"--eval_strategy", "--evaluation_strategy"},
         [&](const ForeignSetting& setting) { evaluates = setting.value != "no"; });
    each({"--load_best_model_at_end"}, [&](const ForeignSetting& setting) {
      if (setting.value == true && !evaluates) note(findings::import_best_without_evaluation, setting);
    });
  }

  void map_optimizer() {
    copy(options::learning_rate, {"optimizer.params.lr", "scheduler.params.warmup_max_lr", "--learning_rate"});
    copy(options::weight_decay, {"optimizer.params.weight_decay", "--weight_decay"});
    copy(options::max_grad_norm, {"gradient_clipping", "--max_grad_norm"});
    copy(options::label_smoothing, {"--label_smoothing_factor"});
    expect({"optimizer.type", "--optim"},
           {"AdamW", "Adam", "adamw", "adam", "FusedAdam", "adamw_torch", "adamw_torch_fused", "adamw_hf"});
    expect({"optimizer.params.betas"}, {Json::array({0.9, 0.999})});
    expect({"--adam_beta1"}, {0.9});
    expect({"--adam_beta2"}, {0.999});
    expect({"optimizer.params.eps", "--adam_epsilon"}, {1e-8});
    expect({"optimizer.params.bias_correction", "optimizer.params.adam_w_mode"}, {true});
  }

  void map_schedule() {
    copy(options::epochs, {"--num_train_epochs"});
    each({"scheduler.params.total_num_steps", "--max_steps"}, [&](const ForeignSetting& setting) {
      if (setting.value != -1) set(options::max_steps, setting.value, setting);
    });
    copy(options::warmup, {"scheduler.params.warmup_num_steps", "--warmup_steps", "--warmup_ratio"});
    translate(options::schedule, {"scheduler.type", "--lr_scheduler_type"},
              {{"warmuplr", "constant"},
               {"warmupdecaylr", "linear"},
               {"warmupcosinelr", "cosine"},
               {"linear", "linear"},
               {"cosine", "cosine"},
               {"constant", "constant"},
               {"constant_with_warmup", "constant"}});
    expect({"scheduler.params.warmup_min_lr"}, {0});
    expect({"scheduler.params.warmup_type"}, {"linear"});
  }

  void map_hardware() {
    switch_to(options::precision, {"--tf32"}, "tf32");
    set_by_.erase(options::precision.key);  // It goes together with the others, which outrank it.
    switch_to(options::precision, {"fp16.enabled", "--fp16"}, "fp16");
    switch_to(options::precision, {"bf16.enabled", "bfloat16.enabled", "--bf16"}, "bf16");
    translate(options::precision, {"mixed_precision", "--mixed_precision"},
              {{"no", "fp32"}, {"fp16", "fp16"}, {"bf16", "bf16"}});
    translate(options::sharding, {"zero_optimization.stage", "zero_stage"},
              {{"0", "none"}, {"1", "zero1"}, {"2", "zero2"}, {"3", "zero3"}});
    translate(options::sharding, {"fsdp_config.fsdp_sharding_strategy", "--fsdp"},
              {{"full_shard", "zero3"},
               {"1", "zero3"},
               {"hybrid_shard", "zero3"},
               {"shard_grad_op", "zero2"},
               {"2", "zero2"},
               {"no_shard", "none"},
               {"3", "none"}});
    translate(options::sharding, {"fsdp_config.fsdp_reshard_after_forward"}, {{"true", "zero3"}, {"false", "zero2"}});
    translate(options::sharding, {"distributed_type"},
              {{"multi_gpu", "none"},
               {"multi_cpu", "none"},
               {"no", nullptr},
               {"false", nullptr},
               {"deepspeed", nullptr},
               {"fsdp", nullptr}});
    translate(options::offload_optimizer, {"zero_optimization.offload_optimizer.device", "offload_optimizer_device"},
              {{"cpu", true}, {"nvme", true}});
    switch_to(options::offload_optimizer, {"zero_optimization.cpu_offload", "fsdp_config.fsdp_offload_params"}, true);
    switch_to(options::activation_checkpointing,
              {"--gradient_checkpointing", "fsdp_config.fsdp_activation_checkpointing"}, true);
  }

  std::optional<int64_t> map_devices() {
    bool on_cpu = false;
    each({"use_cpu", "--use_cpu", "--no_cuda"}, [&](const ForeignSetting& setting) { on_cpu = setting.value == true; });
    const std::optional<int64_t> each_machine = count({"--num_gpus", "--nproc_per_node"});
    const int64_t machines = count({"num_machines", "--num_machines", "--nnodes", "--num_nodes"}).value_or(1);
    std::optional<int64_t> workers = count({"num_processes", "--num_processes"});
    if (each_machine) workers = *each_machine * machines;
    std::vector<std::string> devices;
    for (int64_t i = 0; i < std::min<int64_t>(workers.value_or(on_cpu ? 1 : 0) / machines, 1000); ++i)
      devices.push_back(on_cpu ? "cpu" : "cuda:" + std::to_string(i));
    if (!devices.empty()) set(options::worker_devices, devices, {"num_processes", workers.value_or(1), {}});
    return workers;
  }

  /// Fettle has one number, the examples per step. It cuts them into micro-batches itself.
  void map_batch_size(std::optional<int64_t> workers) {
    const auto total = count({"train_batch_size"});
    const auto own =
        count({"train_micro_batch_size_per_gpu", "--per_device_train_batch_size", "--per_gpu_train_batch_size"});
    const int64_t accumulation = count({"gradient_accumulation_steps", "--gradient_accumulation_steps"}).value_or(1);
    if (!total && !own) return;
    int64_t batch = total.value_or(0);
    if (const int64_t product = own.value_or(0) * accumulation * workers.value_or(1); !total) {
      batch = product;
      if (!workers) result_.findings.push_back(findings::import_devices_unknown());
    } else if (own && (workers ? *total != product : *total % product != 0)) {
      batch = product;
      result_.findings.push_back(findings::import_batch_contradiction({{"total", *total},
                                                                       {"each", *own},
                                                                       {"accumulation", accumulation},
                                                                       {"devices", workers.value_or(1)},
                                                                       {"product", product}}));
    }
    set(options::batch_size, batch, {"train_batch_size", batch, {}});
  }

  void report_rest() {
    std::map<std::pair<fs::path, bool>, std::vector<std::string>> rest;
    for (const ForeignSetting& setting : settings_) {
      if (!setting.used) rest[{setting.file, setting.value == "auto"}].push_back(setting.key);
    }
    for (const auto& [place, keys] : rest) {
      // As one text, since a list would be cut short.
      result_.findings.push_back(
          (place.second ? findings::import_left_automatic : findings::import_no_effect)({{"keys", join(keys, ", ")}})
              .in(place.first));
    }
  }

  ForeignSettings settings_;
  Imported result_;
  std::map<std::string, std::string> set_by_;
};

}  // namespace

Imported import_settings(const std::vector<fs::path>& files, const std::vector<std::string>& flags) {
  Findings found;
  ForeignSettings all;
  std::set<fs::path> seen;
  for (const fs::path& file : files) seen.insert(fs::weakly_canonical(file));
  const auto add = [&](ForeignSettings settings) {
    for (ForeignSetting& setting : settings) {
      const bool points = setting.key == "--deepspeed" || setting.key.ends_with("deepspeed_config_file");
      if (!points || !setting.value.is_string()) continue;
      setting.used = true;
      const fs::path target = setting.file.parent_path() / setting.value.get<std::string>();
      const auto is_given = [&](const fs::path& file) { return file.filename() == target.filename(); };
      if (!path_exists(target) && std::none_of(files.begin(), files.end(), is_given)) {
        Finding missing = findings::file_missing({{"path", target.string()}}).in(setting.file);
        missing.severity = Severity::warning;
        found.push_back(missing);
      } else if (path_exists(target) && seen.insert(fs::weakly_canonical(target)).second) {
        std::ranges::copy(read_foreign_file(target, found), std::back_inserter(all));
      }
    }
    all.insert(all.end(), settings.begin(), settings.end());
  };
  for (const fs::path& file : files) collect(found, [&] { add(read_foreign_file(file, found)); });
  collect(found, [&] { add(read_flags(flags)); });
  throw_if_errors(found);
  return Importer(std::move(all), std::move(found)).finish();
}

}  // namespace fettle
