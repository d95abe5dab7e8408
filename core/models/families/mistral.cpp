#include "core/models/families/llama_kin.h"

namespace fettle::families {

void mistral(const Json& config, BackboneSpec& spec) {
  const Json full = with_defaults(config, R"({"intermediate_size": 14336, "num_key_value_heads": 8,
    "max_position_embeddings": 131072, "sliding_window": 4096})");
  // With that list, transformers takes the model for a Ministral.
  require(full, "layer_types", nullptr, nullptr);
  llama_without_positions(full, spec);
  spec.layers.assign(spec.layers.size(), rotary_layer(rope_parameters(full), spec.head_width, sliding_window(full)));
}

}  // namespace fettle::families
