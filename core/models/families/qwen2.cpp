#include "core/models/families/llama_kin.h"

namespace fettle::families {

void qwen2(const Json& config, BackboneSpec& spec) {
  const Json full = with_defaults(config, R"({"vocab_size": 151936, "intermediate_size": 22016,
    "num_key_value_heads": 32, "max_position_embeddings": 32768, "sliding_window": 4096})");
  llama_without_positions(full, spec);
  spec.attention_bias = true;
  const int64_t window = setting(full, "use_sliding_window", false) ? sliding_window(full) : -1;
  spec.layers.assign(spec.layers.size(), rotary_layer(rope_parameters(full), spec.head_width));
  for (int64_t i = 0; i < spec.layer_count(); ++i) {
    if (slides(full, i, i >= setting(full, "max_window_layers", 28))) spec.layers[i].window = window;
  }
}

}  // namespace fettle::families
