#include "core/artifacts/artifacts.h"

#include "core/artifacts/adapter.h"
#include "core/artifacts/lineage.h"
#include "core/artifacts/model_card.h"
#include "core/artifacts/saved_tokenizer.h"
#include "core/artifacts/validation_scores.h"
#include "core/examples/logits_file.h"
#include "core/models/averaging_layer.h"
#include "core/runs/findings.h"
#include "core/runs/train_state.h"
#include "core/tasks/registry.h"
#include "core/tasks/run_results.h"
#include "core/tasks/token_abilities.h"
#include "core/tasks/windows.h"

namespace fettle {
namespace {

Json model_config(const PreflightResult& checked, const Json& summary) {
  const RunSpec& spec = checked.job.spec;
  Json json = checked.model.folder.config;
  for (const char* stale : {"_name_or_path", "num_labels", "_num_labels", "finetuning_task", "torch_dtype", "id2label",
                            "label2id", "tokenizer_class"})
    json.erase(stale);
  const std::map<std::string, const char*> dtypes = {{"fp32", "float32"}, {"bf16", "bfloat16"}, {"fp16", "float16"}};
  json["dtype"] = dtypes.at(spec.model.save_precision);
  if (checked.job.padding_id) json["pad_token_id"] = *checked.job.padding_id;
  // What `fettle predict` needs in order to read texts as training did. `transformers` ignores it.
  json["fettle"] = {{"text", spec.data.text},
                    {"text_pair", spec.data.text_pair},
                    {"max_length", spec.model.max_length},
                    {"truncation", spec.model.truncation}};
  if (spec.fits_head_first() || has_averaging_layer(checked.model.folder))
    add_averaging_layer(checked.model.folder, json);
  if (checked.resolved[options::system_turns] == "merge") json["fettle"]["system_turns"] = "merge";
  json["fettle"]["lineage"] = lineage_of(checked);
  if (ability<HasReferenceModel>(*checked.dataset.task) != nullptr) {
    const bool from_hub = !checked.model.commit.empty();
    json["fettle"]["reference"] = {{"name", from_hub ? spec.model.name : checked.model.folder.path.string()},
                                   {"revision", from_hub ? Json(checked.model.commit) : Json()},
                                   {"quantization", spec.model.quantization}};
  }
  checked.dataset.task->describe_model(checked.model.folder.spec, summary, json);
  return json;
}

}  // namespace

Json write_results(const RunFolder& run, const PreflightResult& checked, const fs::path& kept) {
  // Those of the rounded weights, where the workers have scored them.
  const fs::path as_saved = run.unfinished_model() / checkpoint_files::logits;
  const fs::path logits_file = path_exists(as_saved) ? as_saved : kept / checkpoint_files::logits;
  const Ragged<float> logits = path_exists(logits_file)
                                   ? outputs_by_row(*checked.dataset.task, checked.tokens, load_logits(logits_file))
                                   : Ragged<float>();
  fs::remove(as_saved);
  Json fields = {{"metrics", Json::object()}};
  if (logits.rows() > 0) {
    fields = checked.dataset.task->summarize(checked.dataset.targets(checked.dataset.validation), logits);
    write_predictions(run.predictions(), checked.dataset, logits);
  }

  Json config = model_config(checked, fields);
  if (logits.rows() > 0) add_validation_scores(checked, logits, fields, config);
  write_json(run.unfinished_model() / "config.json", config);
  write_file(run.unfinished_model() / "README.md", model_card(checked, fields));
  write_tokenizer(run.unfinished_model(), checked);
  // An earlier model gives way only to one that loads.
  if (!task_of_model(ModelFolder(run.unfinished_model())))
    fail(findings::checkpoint_altered().in(kept / checkpoint_files::weights));
  publish_folder(run.unfinished_model(), run.model());
  // What the earlier model said of other files does not hold for this one.
  fs::remove_all(run.evaluations());
  fs::remove(ScoredSet{ScoredSet::Kind::test, run.path()}.predictions());
  if (checked.job.spec.tuning().lora_rank > 0) write_adapter(run, checked, config, kept / checkpoint_files::weights);
  return fields;
}

}  // namespace fettle
