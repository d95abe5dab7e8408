#include "core/models/families/families.h"

namespace fettle::families {

void distilbert(const Json& config, BackboneSpec& spec) {
  using enum Part;
  bert(config, spec);
  spec.hidden = spec.embedding_width = size(config, "dim", 768);
  spec.heads = size(config, "n_heads", 12);
  spec.intermediate_size = size(config, "hidden_dim", 3072);
  spec.layers.resize(size(config, "n_layers", 6, max_layers));
  spec.token_types = 0;
  spec.activation = activation(config, "activation");
  const double hidden = rate(config, "dropout", 0.1);
  spec.dropout = {
      .embeddings = hidden, .attention = rate(config, "attention_dropout", 0.1), .feed_forward_out = hidden};
  const std::string layer = "distilbert.transformer.layer.#.";
  spec.modules[qkv] = {layer + "attention.q_lin", layer + "attention.k_lin", layer + "attention.v_lin"};
  spec.modules[attention_out] = {layer + "attention.out_lin"};
  spec.modules[attention_norm] = {layer + "sa_layer_norm"};
  spec.modules[up] = {layer + "ffn.lin1"};
  spec.modules[down] = {layer + "ffn.lin2"};
  spec.modules[feed_forward_norm] = {layer + "output_layer_norm"};
}

}  // namespace fettle::families
