#include "core/artifacts/saved_tokenizer.h"

namespace fettle {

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
  write_file(folder / "tokenizer.json", tokenizer.to_json());
  write_json(folder / "tokenizer_config.json", settings);
}

}  // namespace fettle
