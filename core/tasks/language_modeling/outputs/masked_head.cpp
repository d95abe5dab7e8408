#include "core/tasks/language_modeling/outputs/masked_head.h"

#include "core/models/settings.h"

namespace fettle::language_modeling {
namespace {

/// The modules' names, and the key of the activation in the config, which is null for GELU.
struct MaskedHeadNames {
  const char* dense;
  const char* norm;
  const char* projection;
  const char* tied_bias;  ///< The module that has the bias where the projection is tied.
  const char* activation;
};

MaskedHeadNames masked_head_names(const Json& config, const std::string& family) {
  constexpr MaskedHeadNames bert = {"cls.predictions.transform.dense", "cls.predictions.transform.LayerNorm",
                                    "cls.predictions.decoder", "cls.predictions", "hidden_act"};
  constexpr MaskedHeadNames roberta = {"lm_head.dense", "lm_head.layer_norm", "lm_head.decoder", "lm_head", nullptr};
  if (family == "deberta-v2" && !settings::setting(config, "legacy", true)) {
    // This head is always tied.
    if (!settings::setting(config, "tie_word_embeddings", true)) settings::unsupported("tie_word_embeddings", false);
    return {"lm_predictions.lm_head.dense", "lm_predictions.lm_head.LayerNorm", "lm_predictions.lm_head",
            "lm_predictions.lm_head", "hidden_act"};
  }
  static const std::map<std::string, MaskedHeadNames> heads = {
      {"bert", bert},
      {"deberta-v2", bert},
      {"roberta", roberta},
      {"xlm-roberta", roberta},
      {"mpnet", roberta},
      {"longformer", roberta},
      {"distilbert", {"vocab_transform", "vocab_layer_norm", "vocab_projector", "vocab_projector", "activation"}},
      {"electra",
       {"generator_predictions.dense", "generator_predictions.LayerNorm", "generator_lm_head", "generator_lm_head",
        nullptr}},
      {"modernbert", {"head.dense", "head.norm", "decoder", "decoder", "classifier_activation"}}};
  if (!heads.contains(family)) settings::unsupported("model_type", family);
  return heads.at(family);
}

}  // namespace

MaskedHeadSpec::MaskedHeadSpec(const Json& config, const BackboneSpec& encoder) {
  const MaskedHeadNames names = masked_head_names(config, encoder.family);
  const bool is_modern = encoder.family == "modernbert";
  const int64_t width = encoder.embedding_width;
  if (names.activation != nullptr) activation = settings::activation(config, names.activation);
  parameters.push_back({names.dense, Part::head_dense, Role::weight, {width, encoder.hidden}});
  if (!is_modern || settings::setting(config, "classifier_bias", false))
    parameters.push_back({names.dense, Part::head_dense, Role::bias, {width}});
  parameters.push_back({names.norm, Part::head_norm, Role::weight, {width}});
  if (encoder.norm_bias) parameters.push_back({names.norm, Part::head_norm, Role::bias, {width}});
  parameters.push_back({names.projection, Part::lm_head, Role::weight, {encoder.vocabulary, width}});
  if (!is_modern || settings::setting(config, "decoder_bias", true)) {
    const char* module = encoder.tied_embeddings ? names.tied_bias : names.projection;
    parameters.push_back({module, Part::head_output, Role::bias, {encoder.vocabulary}});
  }
}

}  // namespace fettle::language_modeling
