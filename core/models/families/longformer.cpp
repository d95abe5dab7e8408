#include "core/models/families/families.h"

namespace fettle::families {

void longformer(const Json& config, BackboneSpec& spec) {
  using enum Part;
  roberta(config, spec);
  const Json windows = setting<Json>(config, "attention_window", 512);
  for (size_t i = 0; i < spec.layers.size(); ++i) {
    spec.layers[i].window = (windows.is_array() ? windows.at(i) : windows).get<int64_t>() / 2;
    if (spec.layers[i].window < 1) unsupported("attention_window", windows);
  }
  for (const std::string& name : spec.modules[qkv]) spec.modules[global_qkv].push_back(name + "_global");
}

}  // namespace fettle::families
