#include <cmath>

#include "core/models/families/llama_kin.h"

namespace fettle::families {
namespace {

/// Each kind of layer has its own. The older `rope_scaling` applies to the layers that see all tokens.
Json gemma_rope(const Json& config, bool sliding) {
  const Json by_kind = setting(config, "rope_parameters", Json::object());
  if (by_kind.contains("rope_type") || by_kind.contains("rope_theta")) unsupported("rope_parameters", by_kind);
  Json own = setting(by_kind, sliding ? "sliding_attention" : "full_attention", Json::object());
  if (!sliding) own.update(setting(config, "rope_scaling", Json::object()));
  const double base = sliding ? setting(config, "rope_local_base_freq", 1e4) : setting(config, "rope_theta", 1e6);
  return rope_parameters(
      {{"rope_parameters", own}, {"rope_theta", base}, {"max_position_embeddings", config["max_position_embeddings"]}});
}

}  // namespace

void gemma3(const Json& config, BackboneSpec& spec) {
  using enum Part;
  const Json full = with_defaults(config, R"({"vocab_size": 262208, "hidden_size": 2304, "intermediate_size": 9216,
    "num_hidden_layers": 26, "num_attention_heads": 8, "num_key_value_heads": 4, "head_dim": 256, "pad_token_id": 0,
    "max_position_embeddings": 131072, "tie_word_embeddings": true, "sliding_window": 4096})");
  require(full, "use_bidirectional_attention", false, false);
  require(full, "attn_logit_softcapping", nullptr, nullptr);
  require(full, "final_logit_softcapping", nullptr, nullptr);
  llama_without_positions(full, spec);
  spec.attention_bias = spec.attention_out_bias = setting(full, "attention_bias", false);
  spec.activation = activation(full, "hidden_activation", "gelu_pytorch_tanh");
  spec.norm_adds_one = true;
  spec.embedding_scale = std::sqrt(spec.hidden);
  spec.attention_scale = 1 / std::sqrt(size(full, "query_pre_attn_scalar", 256));

  const int64_t period = size(full, "sliding_window_pattern", 6);
  for (int64_t i = 0; i < spec.layer_count(); ++i) {
    const bool sliding = slides(full, i, (i + 1) % period != 0);
    spec.layers[i] = rotary_layer(gemma_rope(full, sliding), spec.head_width, sliding ? sliding_window(full) : -1);
  }

  const std::string layer = "model.layers.#.";
  spec.modules[query_norm] = {layer + "self_attn.q_norm"};
  spec.modules[key_norm] = {layer + "self_attn.k_norm"};
  spec.modules[attention_out_norm] = {layer + "post_attention_layernorm"};
  spec.modules[feed_forward_norm] = {layer + "pre_feedforward_layernorm"};
  spec.modules[feed_forward_out_norm] = {layer + "post_feedforward_layernorm"};
}

}  // namespace fettle::families
