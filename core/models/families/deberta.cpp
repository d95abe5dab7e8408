#include "core/models/families/families.h"

namespace fettle::families {

/// DeBERTa-v3, which `transformers` files under v2.
void deberta(const Json& config, BackboneSpec& spec) {
  using enum Part;
  bert(config, spec);
  require(config, "relative_attention", true, false);
  require(config, "share_att_key", true, false);
  require(config, "norm_rel_ebd", "layer_norm", "none");
  require(config, "conv_kernel_size", 0, 0);
  require(config, "embedding_size", spec.hidden, spec.hidden);
  const std::string kinds = to_text(config.value("pos_att_type", Json()));
  if (kinds.find("c2p") == std::string::npos || kinds.find("p2c") == std::string::npos)
    unsupported("pos_att_type", kinds);

  spec.token_types = setting<int64_t>(config, "type_vocab_size", 0);
  spec.norm_epsilon = setting(config, "layer_norm_eps", 1e-7);
  spec.relative = RelativePositions::disentangled;
  spec.relative_buckets = size(config, "position_buckets", -1);
  spec.relative_reach = setting<int64_t>(config, "max_relative_positions", -1);
  if (spec.relative_reach < 1) spec.relative_reach = spec.positions;
  spec.dropout.relative = spec.dropout.embeddings;
  if (!setting(config, "position_biased_input", true)) spec.modules.erase(position_embeddings);
  for (std::string& name : spec.modules[qkv]) name += "_proj";
  spec.modules[relative_table] = {"deberta.encoder.rel_embeddings"};
  spec.modules[relative_norm] = {"deberta.encoder.LayerNorm"};
}

}  // namespace fettle::families
