#include "core/artifacts/adapter.h"

#include <set>

#include "core/artifacts/saved_tokenizer.h"
#include "core/models/file_names.h"
#include "core/tasks/searching.h"

namespace fettle {

void write_adapter(const RunFolder& run, const PreflightResult& checked, const Json& model_config,
                   const fs::path& trained) {
  const fs::path folder = run.job() / "adapter";
  make_folder(folder);
  const Task& task = *checked.dataset.task;
  const Tuning tuning = checked.job.spec.tuning();
  const StoredTensors stored = read_safetensors(trained);
  // An embedding model is loaded as the bare backbone, whose modules have no prefix.
  const std::string prefix = ability<Embeds>(task) != nullptr ? checked.model.folder.spec.prefix : "";
  const auto bare = [&](const std::string& name) {
    return name.starts_with(prefix) ? name.substr(prefix.size()) : name;
  };
  const auto peft_name = [&](const std::string& name) { return "base_model.model." + bare(name); };
  std::vector<TensorLayout> layout;
  for (const auto& [name, tensor] : stored) layout.push_back({peft_name(name), tensor.dtype, tensor.shape});
  SafetensorsWriter writer(folder / "adapter_model.safetensors", layout);
  for (const auto& [name, tensor] : stored) writer.write(peft_name(name), tensor.values<float>());
  writer.commit();

  std::set<std::string> adapted;
  std::set<std::string> whole;
  for (const BlockParameters& block :
       list_parameters(checked.model.folder.spec, tuning, task.head(checked.model.folder))) {
    for (const ParameterSpec& parameter : block) {
      if (parameter.is_adapter()) adapted.insert(bare(parameter.module));
      if (parameter.in_head() && parameter.trainable)
        whole.insert(parameter.module.starts_with("classifier") ? "classifier" : bare(parameter.module));
    }
  }
  const LoadedModel& base = checked.model;
  const bool from_hub = !base.commit.empty();
  write_json(folder / adapter_settings_file,
             {{"peft_type", "LORA"},
              {"task_type", task.traits().peft_task_type != nullptr ? Json(task.traits().peft_task_type) : Json()},
              {"base_model_name_or_path", from_hub ? checked.job.spec.model.name : base.folder.path.string()},
              {"revision", from_hub ? Json(base.commit) : Json()},
              {"r", tuning.lora_rank},
              {"lora_alpha", tuning.lora_alpha},
              {"lora_dropout", 0.0},
              {"bias", "none"},
              {"fan_in_fan_out", base.folder.spec.transposed_projections},
              {"target_modules", adapted},
              {"modules_to_save", whole.empty() ? Json() : Json(whole)}});
  // Under the name config.json, it would make transformers look for the base model's weights in this folder.
  write_json(folder / "model_config.json", model_config);
  write_tokenizer(folder, checked);
  publish_folder(folder, run.adapter());
}

}  // namespace fettle
