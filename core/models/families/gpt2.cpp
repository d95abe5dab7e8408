#include "core/models/families/families.h"

namespace fettle::families {

void gpt2(const Json& config, BackboneSpec& spec) {
  using enum Part;
  require(config, "add_cross_attention", false, false);
  require(config, "scale_attn_by_inverse_layer_idx", false, false);
  spec.architecture = Architecture::decoder;
  spec.vocabulary = size(config, "vocab_size", 50257);
  spec.hidden = spec.embedding_width = size(config, "hidden_size", size(config, "n_embd", 768));
  spec.heads = size(config, "num_attention_heads", size(config, "n_head", 12));
  spec.intermediate_size = size(config, "n_inner", 4 * spec.hidden);
  spec.positions = size(config, "max_position_embeddings", size(config, "n_positions", 1024));
  spec.layers.resize(size(config, "num_hidden_layers", size(config, "n_layer", 12), max_layers));
  spec.padding_id = setting<int64_t>(config, "pad_token_id", -1);
  spec.trains_padding = spec.norm_first = spec.transposed_projections = true;
  spec.tied_embeddings = setting(config, "tie_word_embeddings", true);
  spec.norm_epsilon = setting(config, "layer_norm_epsilon", 1e-5);
  if (!setting(config, "scale_attn_weights", true)) spec.attention_scale = 1;
  spec.initializer_range = setting(config, "initializer_range", 0.02);
  spec.activation = activation(config, "activation_function", "gelu_new");
  const double residual = rate(config, "resid_pdrop", 0.1);
  spec.dropout = {.embeddings = rate(config, "embd_pdrop", 0.1),
                  .attention = rate(config, "attn_pdrop", 0.1),
                  .attention_out = residual,
                  .feed_forward_out = residual};

  const std::string layer = "transformer.h.#.";
  spec.modules = {
      {word_embeddings, {"transformer.wte"}},
      {position_embeddings, {"transformer.wpe"}},
      {attention_norm, {layer + "ln_1"}},
      {qkv, {layer + "attn.c_attn"}},
      {attention_out, {layer + "attn.c_proj"}},
      {feed_forward_norm, {layer + "ln_2"}},
      {up, {layer + "mlp.c_fc"}},
      {down, {layer + "mlp.c_proj"}},
      {final_norm, {"transformer.ln_f"}},
  };
}

}  // namespace fettle::families
