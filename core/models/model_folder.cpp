#include "core/models/model_folder.h"

#include "core/models/findings.h"
#include "core/models/folder_kinds.h"

namespace fettle {
namespace {

/// Matrices that were trained apart differ from their first rows on.
bool differ(const StoredTensor* head, const StoredTensor* table) {
  constexpr size_t compared_bytes = 1 << 16;
  return head != nullptr && head->bytes.substr(0, compared_bytes) != table->bytes.substr(0, compared_bytes);
}

}  // namespace

Json read_model_config(const fs::path& folder) {
  const fs::path file = folder / "config.json";
  if (!path_exists(file)) refuse_folder(folder, "config.json");
  refuse_lfs_pointer(file);
  Json config = read_json(file);
  if (!config.is_object()) fail(findings::model_config_invalid({{"detail", TR("it is not a JSON object")}}).in(file));
  return config;
}

ModelFolder::ModelFolder(const fs::path& folder)
    : path(folder),
      config(read_model_config(folder)),
      spec(describe_backbone(config, folder / "config.json")),
      weights(folder, spec) {
  const std::vector<BlockParameters> blocks = list_parameters(spec, {}, {});
  throw_if_errors(weights.check(blocks));
  // As in `transformers`, a head that the files hold with values of its own is not tied, whatever the config says.
  if (spec.tied_embeddings && differ(weights.find(next_token_head(spec)[0]), weights.find(blocks[0][0])))
    config["tie_word_embeddings"] = spec.tied_embeddings = false;
}

Json noted_in(const Json& model_config, const char* key) {
  return value_or(value_or(model_config, "fettle", Json()), key, Json());
}

ModelFolder ModelFolder::without_weights(const fs::path& folder) {
  ModelFolder model;
  model.path = folder;
  model.config = read_model_config(folder);
  model.spec = describe_backbone(model.config, folder / "config.json");
  return model;
}

std::string ModelFolder::precision() const {
  // A config's word is taken only for want of weights: many are wrong.
  const StoredTensor* matrix = weights.find(list_parameters(spec, {}, {}).at(1).at(0));
  const Json name =
      matrix != nullptr ? Json(matrix->dtype) : config.value("dtype", config.value("torch_dtype", Json()));
  if (name == "BF16" || name == "bfloat16") return "bf16";
  return name == "F16" || name == "float16" ? "fp16" : "fp32";
}

}  // namespace fettle
