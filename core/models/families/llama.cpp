#include "core/models/families/llama_kin.h"

namespace fettle::families {

void llama_without_positions(const Json& config, BackboneSpec& spec) {
  using enum Part;
  require(config, "is_causal", true, true);
  spec.architecture = Architecture::decoder;
  spec.vocabulary = size(config, "vocab_size", 32000);
  spec.hidden = spec.embedding_width = size(config, "hidden_size", 4096);
  spec.heads = size(config, "num_attention_heads", 32);
  spec.key_value_heads = size(config, "num_key_value_heads", spec.heads);
  spec.head_width = size(config, "head_dim", spec.hidden / spec.heads, 1024);
  spec.intermediate_size = size(config, "intermediate_size", 11008);
  spec.positions = size(config, "max_position_embeddings", 2048);
  spec.layers.resize(size(config, "num_hidden_layers", 32, max_layers));
  spec.padding_id = setting<int64_t>(config, "pad_token_id", -1);
  spec.relative = RelativePositions::rotary;
  spec.norm_first = spec.gated = spec.rms_norm = true;
  spec.attention_bias = spec.attention_out_bias = spec.feed_forward_bias = spec.norm_bias = false;
  spec.tied_embeddings = setting(config, "tie_word_embeddings", false);
  spec.norm_epsilon = setting(config, "rms_norm_eps", 1e-6);
  spec.initializer_range = setting(config, "initializer_range", 0.02);
  spec.activation = activation(config, "hidden_act", "silu");
  spec.dropout = {.attention = rate(config, "attention_dropout", 0)};

  const std::string layer = "model.layers.#.";
  spec.modules = {
      {word_embeddings, {"model.embed_tokens"}},
      {attention_norm, {layer + "input_layernorm"}},
      {qkv, {layer + "self_attn.q_proj", layer + "self_attn.k_proj", layer + "self_attn.v_proj"}},
      {attention_out, {layer + "self_attn.o_proj"}},
      {feed_forward_norm, {layer + "post_attention_layernorm"}},
      {up, {layer + "mlp.gate_proj", layer + "mlp.up_proj"}},
      {down, {layer + "mlp.down_proj"}},
      {final_norm, {"model.norm"}},
  };
}

void llama(const Json& config, BackboneSpec& spec) {
  llama_without_positions(config, spec);
  spec.attention_bias = spec.attention_out_bias = setting(config, "attention_bias", false);
  spec.feed_forward_bias = setting(config, "mlp_bias", false);
  spec.layers.assign(spec.layers.size(), rotary_layer(rope_parameters(config), spec.head_width));
}

}  // namespace fettle::families
