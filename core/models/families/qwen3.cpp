#include "core/models/families/llama_kin.h"

namespace fettle::families {

void qwen3(const Json& config, BackboneSpec& spec) {
  qwen2(with_defaults(config, R"({"head_dim": 128})"), spec);
  spec.attention_bias = spec.attention_out_bias = setting(config, "attention_bias", false);
  spec.modules[Part::query_norm] = {"model.layers.#.self_attn.q_norm"};
  spec.modules[Part::key_norm] = {"model.layers.#.self_attn.k_norm"};
}

}  // namespace fettle::families
