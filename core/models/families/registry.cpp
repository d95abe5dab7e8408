// The list of model families.

#include <cmath>

#include "core/base/text.h"
#include "core/models/families/families.h"
#include "core/models/findings.h"
#include "core/models/quantized.h"

namespace fettle {
namespace {

using namespace families;

struct Family {
  const char* model_type;
  const char* class_name;
  const char* prefix;
  void (*describe)(const Json& config, BackboneSpec& spec);
};

constexpr std::array known_families = {
    Family{"bert", "Bert", "bert.", bert},
    Family{"distilbert", "DistilBert", "distilbert.", distilbert},
    Family{"roberta", "Roberta", "roberta.", roberta},
    Family{"xlm-roberta", "XLMRoberta", "roberta.", roberta},
    Family{"mpnet", "MPNet", "mpnet.", mpnet},
    Family{"electra", "Electra", "electra.", electra},
    Family{"longformer", "Longformer", "longformer.", longformer},
    Family{"deberta-v2", "DebertaV2", "deberta.", deberta},
    Family{"modernbert", "ModernBert", "model.", modernbert},
    Family{"llama", "Llama", "model.", llama},
    Family{"mistral", "Mistral", "model.", mistral},
    Family{"qwen2", "Qwen2", "model.", qwen2},
    Family{"qwen3", "Qwen3", "model.", qwen3},
    Family{"gemma3_text", "Gemma3Text", "model.", gemma3},
    Family{"phi3", "Phi3", "model.", phi3},
    Family{"gpt2", "GPT2", "transformer.", gpt2},
};

/// Unless its family says otherwise, a model's heads divide its width, and each has its own keys and values.
void complete_heads(BackboneSpec& spec) {
  if (spec.head_width == 0) {
    if (spec.hidden % spec.heads != 0) unsupported("num_attention_heads", spec.heads);
    spec.head_width = spec.hidden / spec.heads;
  }
  if (spec.key_value_heads == 0) spec.key_value_heads = spec.heads;
  if (spec.heads % spec.key_value_heads != 0) unsupported("num_key_value_heads", spec.key_value_heads);
  if (spec.attention_scale == 0) spec.attention_scale = 1 / std::sqrt(spec.head_width);
}

BackboneSpec describe(const Json& config) {
  BackboneSpec spec;
  spec.family = setting<std::string>(config, "model_type", "");
  Json supported = Json::array();
  for (const Family& family : known_families) {
    supported.push_back(family.model_type);
    if (spec.family != family.model_type) continue;
    spec.class_name = family.class_name;
    spec.prefix = family.prefix;
    refuse_quantized_config(config);
    family.describe(config, spec);
    if (spec.token_types <= 0) spec.modules.erase(Part::type_embeddings);
    complete_heads(spec);
    if (spec.max_length() < 4) unsupported("max_position_embeddings", spec.positions);
    if (spec.positions_follow_padding && spec.padding_id < 0) unsupported("pad_token_id", spec.padding_id);
    return spec;
  }
  if (spec.family.empty()) fail(findings::model_type_missing({{"supported", supported}}));
  fail(findings::family_unsupported({{"family", excerpt(spec.family)}, {"supported", supported}}));
}

}  // namespace

BackboneSpec describe_backbone(const Json& config, const fs::path& file) {
  BackboneSpec spec;
  settings::read_from(file, [&] { spec = describe(config); });
  return spec;
}

std::string causal_class_name(const BackboneSpec& decoder) {
  if (decoder.family == "gpt2") return "GPT2LMHeadModel";
  return replace_all(decoder.class_name, "Text", "") + "ForCausalLM";
}

}  // namespace fettle
