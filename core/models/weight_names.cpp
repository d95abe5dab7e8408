#include "core/models/weight_names.h"

#include <set>

#include "core/base/text.h"
#include "core/models/findings.h"

namespace fettle {
namespace {

/// PyTorch's wrappers, which may stand around any module: each layer can be compiled or sharded by itself.
std::string without_torch_wrappers(const std::string& name) {
  static const std::set<std::string_view> wrappers = {"module", "_orig_mod", "_fsdp_wrapped_module",
                                                      "_checkpoint_wrapped_module"};
  std::vector<std::string> kept;
  for (const std::string_view part : split(name, '.')) {
    if (!wrappers.contains(part)) kept.emplace_back(part);
  }
  return join(kept, ".");
}

/// What stands before the model's own names, for each model among the tensors. Its embeddings show where one is.
std::set<std::string> outer_prefixes(const StoredTensors& tensors, const BackboneSpec& spec) {
  const std::string& prefix = spec.prefix;
  const std::string table = spec.modules.at(Part::word_embeddings).front().substr(prefix.size());
  const std::string embeddings = '.' + table.substr(0, table.find('.')) + '.';
  std::set<std::string> found;
  for (const auto& entry : tensors) {
    const size_t end = ('.' + entry.first).find(embeddings);
    if (end == std::string::npos) continue;
    const std::string before = entry.first.substr(0, end);
    found.insert(('.' + before).ends_with('.' + prefix) ? before.substr(0, end - prefix.size()) : before);
  }
  return found;
}

}  // namespace

StoredTensors unwrap_weights(StoredTensors tensors, const BackboneSpec& spec, const fs::path& file) {
  StoredTensors plain;
  for (auto& [name, tensor] : tensors) {
    if (name.find(".lora_A.") != std::string::npos)
      fail(findings::model_is_adapter({{"base", TR("a base model")}}).in(file));
    plain.emplace(without_torch_wrappers(name), std::move(tensor));
  }
  const std::set<std::string> outer = outer_prefixes(plain, spec);
  if (outer.empty() || outer.contains("")) return plain;
  if (outer.size() > 1) {
    fail(findings::weights_of_several({{"prefixes", excerpt(join({outer.begin(), outer.end()}, ", "), 200)}}).in(file));
  }
  StoredTensors inner;
  for (auto& [name, tensor] : plain) {
    if (name.starts_with(*outer.begin())) inner.emplace(name.substr(outer.begin()->size()), std::move(tensor));
  }
  return inner;
}

}  // namespace fettle
