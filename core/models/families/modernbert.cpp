#include "core/models/families/families.h"

namespace fettle::families {
namespace {

/// Fettle does not scale positions. `rope_scaling` is the older key, and `type` the older name for `rope_type`.
Json rotary_settings(const Json& config, const char* layer_type) {
  Json merged = Json::object();
  for (const char* key : {"rope_parameters", "rope_scaling"}) {
    const Json given = setting(config, key, Json::object());
    const Json own = setting(given, layer_type, given);
    if (!own.is_object()) wrong_kind(key, given);
    if (setting(own, "rope_type", setting<Json>(own, "type", "default")) != "default") unsupported(key, own);
    merged.update(own);
  }
  return merged;
}

/// `transformers` 5 lists the layers' kinds and their rotary bases; version 4 gave a period and two numbers.
LayerSpec modernbert_layer(const Json& config, size_t index) {
  const bool global = config.contains("layer_types") ? config["layer_types"].at(index) == "full_attention"
                                                     : index % size(config, "global_attn_every_n_layers", 3) == 0;
  const double global_base = setting(config, "global_rope_theta", 160000.0);
  const double local_base =
      setting(config, "local_rope_theta", config.contains("local_rope_theta") ? global_base : 10000.0);
  const Json rotary = rotary_settings(config, global ? "full_attention" : "sliding_attention");
  return {global ? -1 : size(config, "local_attention", 128) / 2,
          setting(rotary, "rope_theta", global ? global_base : local_base)};
}

}  // namespace

void modernbert(const Json& config, BackboneSpec& spec) {
  using enum Part;
  bert(config, spec);
  for (size_t i = 0; i < spec.layers.size(); ++i) spec.layers[i] = modernbert_layer(config, i);
  spec.token_types = 0;
  spec.relative = RelativePositions::rotary;
  spec.norm_first = spec.gated = true;
  spec.attention_bias = spec.attention_out_bias = setting(config, "attention_bias", false);
  spec.feed_forward_bias = setting(config, "mlp_bias", false);
  spec.norm_bias = setting(config, "norm_bias", false);
  spec.norm_epsilon = setting(config, "norm_eps", 1e-5);
  spec.activation = activation(config, "hidden_activation");
  const double attention = rate(config, "attention_dropout", 0);
  spec.dropout = {.embeddings = rate(config, "embedding_dropout", 0),
                  .attention = attention,
                  .attention_out = attention,
                  .intermediate = rate(config, "mlp_dropout", 0)};
  spec.modules = {
      {word_embeddings, {"model.embeddings.tok_embeddings"}},
      {embedding_norm, {"model.embeddings.norm"}},
      {attention_norm, {"model.layers.#.attn_norm"}},
      {qkv, {"model.layers.#.attn.Wqkv"}},
      {attention_out, {"model.layers.#.attn.Wo"}},
      {feed_forward_norm, {"model.layers.#.mlp_norm"}},
      {up, {"model.layers.#.mlp.Wi"}},
      {down, {"model.layers.#.mlp.Wo"}},
      {final_norm, {"model.final_norm"}},
  };
}

}  // namespace fettle::families
