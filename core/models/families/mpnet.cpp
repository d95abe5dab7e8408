#include "core/models/families/families.h"

namespace fettle::families {

void mpnet(const Json& config, BackboneSpec& spec) {
  using enum Part;
  roberta(config, spec);
  require(config, "relative_attention_num_buckets", 32, 32);
  spec.padding_id = 1;
  spec.token_types = 0;
  spec.relative = RelativePositions::bucket_bias;
  spec.relative_buckets = 32;
  spec.relative_reach = 128;
  const std::string attention = "mpnet.encoder.layer.#.attention.";
  spec.modules[relative_table] = {"mpnet.encoder.relative_attention_bias"};
  spec.modules[qkv] = {attention + "attn.q", attention + "attn.k", attention + "attn.v"};
  spec.modules[attention_out] = {attention + "attn.o"};
  spec.modules[attention_norm] = {attention + "LayerNorm"};
}

}  // namespace fettle::families
