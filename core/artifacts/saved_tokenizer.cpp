#include "core/artifacts/saved_tokenizer.h"

#include "core/tasks/searching.h"
#include "core/templates/chat_template.h"

namespace fettle {
namespace {

/// A model that was not trained to chat keeps the template that it had, if any.
void write_chat_files(const fs::path& folder, const Tokenizer& tokenizer, Writes writes) {
  if (writes == Writes::nothing) return;
  (writes == Writes::answers ? ChatTemplate(tokenizer).files_to_save() : tokenizer.chat_files()).write(folder);
}

}  // namespace

void write_tokenizer(const fs::path& folder, const PreflightResult& checked) {
  const Tokenizer& tokenizer = checked.model.tokenizer;
  Json settings = tokenizer.settings();
  settings["model_max_length"] = checked.job.spec.model.max_length;
  settings["truncation_side"] = checked.job.spec.model.truncation == "tail" ? "left" : "right";
  // The model has learnt from these inputs, with each text at the first position.
  settings["padding_side"] = "right";
  if (checked.job.padding_id) settings["pad_token"] = checked.model.padding_token()->text;
  settings["model_input_names"] = checked.model.folder.spec.token_types > 1
                                      ? Json::array({"input_ids", "token_type_ids", "attention_mask"})
                                      : Json::array({"input_ids", "attention_mask"});
  const TaskTraits& traits = checked.dataset.task->traits();
  const Writes writes = traits.generates() ? traits.writes : Writes::nothing;
  if (writes != Writes::nothing) settings.erase("chat_template");  // It has a file of its own.
  write_file(folder / "tokenizer.json", tokenizer.to_json());
  write_json(folder / "tokenizer_config.json", settings);
  write_chat_files(folder, tokenizer, writes);
  if (const auto* embeds = ability<Embeds>(*checked.dataset.task))
    embeds->write_model_files(folder, checked.model.folder.spec, checked.job.spec.model.max_length);
}

}  // namespace fettle
