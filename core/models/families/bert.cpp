#include "core/models/families/families.h"

namespace fettle::families {

void bert(const Json& config, BackboneSpec& spec) {
  using enum Part;
  require(config, "is_decoder", false, false);
  if (spec.family != "modernbert") require(config, "position_embedding_type", "absolute", "absolute");
  spec.vocabulary = size(config, "vocab_size", 30522);
  spec.hidden = spec.embedding_width = size(config, "hidden_size", 768);
  spec.heads = size(config, "num_attention_heads", 12);
  spec.intermediate_size = size(config, "intermediate_size", 3072);
  spec.positions = size(config, "max_position_embeddings", 512);
  spec.token_types = setting<int64_t>(config, "type_vocab_size", 2);
  spec.layers.resize(size(config, "num_hidden_layers", 12, max_layers));
  spec.padding_id = setting<int64_t>(config, "pad_token_id", config.contains("pad_token_id") ? -1 : 0);
  spec.norm_epsilon = setting(config, "layer_norm_eps", 1e-12);
  spec.initializer_range = setting(config, "initializer_range", 0.02);
  spec.tied_embeddings = setting(config, "tie_word_embeddings", true);
  spec.activation = activation(config, "hidden_act");
  const double hidden = rate(config, "hidden_dropout_prob", 0.1);
  spec.dropout = {.embeddings = hidden,
                  .attention = rate(config, "attention_probs_dropout_prob", 0.1),
                  .attention_out = hidden,
                  .feed_forward_out = hidden};

  const std::string embeddings = spec.prefix + "embeddings.";
  const std::string layer = spec.prefix + "encoder.layer.#.";
  spec.modules = {
      {word_embeddings, {embeddings + "word_embeddings"}},
      {position_embeddings, {embeddings + "position_embeddings"}},
      {type_embeddings, {embeddings + "token_type_embeddings"}},
      {embedding_norm, {embeddings + "LayerNorm"}},
      {qkv, {layer + "attention.self.query", layer + "attention.self.key", layer + "attention.self.value"}},
      {attention_out, {layer + "attention.output.dense"}},
      {attention_norm, {layer + "attention.output.LayerNorm"}},
      {up, {layer + "intermediate.dense"}},
      {down, {layer + "output.dense"}},
      {feed_forward_norm, {layer + "output.LayerNorm"}},
  };
}

}  // namespace fettle::families
