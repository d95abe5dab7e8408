#include "core/models/weights.h"

#include <set>

#include "core/models/file_names.h"
#include "core/models/findings.h"
#include "core/models/folder_kinds.h"
#include "core/models/quantized.h"
#include "core/models/torch_file.h"
#include "core/models/weight_names.h"

namespace fettle {
namespace {

StoredTensors read_tensors(const fs::path& file) {
  refuse_lfs_pointer(file);
  if (file.extension() == ".safetensors") return read_safetensors(file);
  StoredTensors tensors = read_torch_file(file);
  if (tensors.empty()) fail(findings::no_state_dict().in(file));
  return tensors;
}

bool is_floating(std::string_view dtype) {
  return dtype == "F32" || dtype == "F16" || dtype == "BF16" || dtype == "F64";
}

}  // namespace

std::vector<std::string> shards_named_by(const fs::path& index) {
  const Json json = read_json(index);
  std::set<std::string> shards;
  for (const Json& shard : value_or(json, "weight_map", Json::object())) {
    if (!shard.is_string() || shard.get<std::string>().find('/') != std::string::npos) {
      fail(findings::tensors_damaged({{"detail", TR("it names a file outside the model's folder")}}).in(index));
    }
    shards.insert(shard.get<std::string>());
  }
  return {shards.begin(), shards.end()};
}

void refuse_lfs_pointer(const fs::path& file) {
  if (MappedFile(file).bytes().starts_with("version https://git-lfs")) fail(findings::lfs_pointer().in(file));
}

Weights::Weights(const fs::path& folder, const BackboneSpec& spec) : prefix_(spec.prefix), tied_(spec.tied_embeddings) {
  for (const char* name : weight_files) {
    file_ = folder / name;
    if (!path_exists(file_)) continue;
    if (file_.extension() == ".json") {
      for (const std::string& shard : shards_named_by(file_)) tensors_.merge(read_tensors(folder / shard));
    } else {
      tensors_ = read_tensors(file_);
    }
    refuse_quantized_tensors(tensors_, file_);
    tensors_ = unwrap_weights(std::move(tensors_), spec, file_);
    return;
  }
  refuse_folder(folder, TR("model.safetensors or pytorch_model.bin"));
}

const StoredTensor* Weights::find(const ParameterSpec& parameter) const {
  const std::string old_name = parameter.module + (parameter.role == Role::weight ? ".gamma" : ".beta");
  for (const std::string& name : {parameter.name(), old_name}) {
    auto found = tensors_.find(name);
    if (found == tensors_.end() && name.starts_with(prefix_)) found = tensors_.find(name.substr(prefix_.size()));
    if (found != tensors_.end()) return &found->second;
    if (!parameter.is_norm()) break;
  }
  return tied_ && parameter.part == Part::word_embeddings ? find(next_token_head({})[0]) : nullptr;
}

Findings Weights::check(const std::vector<BlockParameters>& blocks) const {
  if (absent()) return {};
  Json missing = Json::array();
  for (const BlockParameters& block : blocks) {
    for (const ParameterSpec& parameter : block) {
      if (parameter.is_adapter() || parameter.part == Part::head_output) continue;
      const StoredTensor* stored = find(parameter);
      if (stored == nullptr) {
        if (!parameter.in_head()) missing.push_back(parameter.name());
      } else if (stored->shape != parameter.stored_shape()) {
        return {findings::weight_shape(
                    {{"name", parameter.name()}, {"found", stored->shape}, {"expected", parameter.stored_shape()}})
                    .in(file_)};
      } else if (!is_floating(stored->dtype)) {
        return {findings::weight_type({{"name", parameter.name()}, {"type", stored->dtype}}).in(file_)};
      }
    }
  }
  if (missing.empty()) return {};
  const size_t count = missing.size();
  if (count > 3) missing = {missing[0], missing[1], missing[2], "…"};
  return {findings::weights_missing({{"count", count}, {"names", missing}}).in(file_)};
}

}  // namespace fettle
