#include "core/tasks/classification/outputs/head_spec.h"

#include "core/models/settings.h"

namespace fettle::classification {
namespace {

using settings::rate;
using settings::setting;

void bert_head(const Json& config, const BackboneSpec& encoder, HeadSpec& head) {
  head.dense = encoder.prefix + "pooler.dense";
  head.dropout_before_output = rate(config, "classifier_dropout", rate(config, "hidden_dropout_prob", 0.1));
}

void roberta_head(const Json& config, const BackboneSpec& encoder, HeadSpec& head) {
  bert_head(config, encoder, head);
  head.dense = "classifier.dense";
  head.output = "classifier.out_proj";
  head.dropout_before_dense = head.dropout_before_output;
}

void electra_head(const Json& config, const BackboneSpec& encoder, HeadSpec& head) {
  roberta_head(config, encoder, head);
  head.activation = Activation::gelu;
}

void distilbert_head(const Json& config, const BackboneSpec& /*encoder*/, HeadSpec& head) {
  head.dense = "pre_classifier";
  head.activation = Activation::relu;
  head.dropout_before_output = rate(config, "seq_classif_dropout", 0.2);
}

void deberta_head(const Json& config, const BackboneSpec& /*encoder*/, HeadSpec& head) {
  head.dense = "pooler.dense";
  head.activation = settings::activation(config, "pooler_hidden_act");
  head.dropout_before_dense = rate(config, "pooler_dropout", 0);
  head.dropout_before_output = rate(config, "cls_dropout", rate(config, "hidden_dropout_prob", 0.1));
}

void modernbert_head(const Json& config, const BackboneSpec& /*encoder*/, HeadSpec& head) {
  head.dense = "head.dense";
  head.norm = "head.norm";
  head.dense_bias = setting(config, "classifier_bias", false);
  if (setting<std::string>(config, "classifier_pooling", "cls") == "mean") head.pooling = Pooling::mean;
  head.activation = settings::activation(config, "classifier_activation");
  head.dropout_before_output = rate(config, "classifier_dropout", 0);
}

}  // namespace

HeadSpec::HeadSpec(const Json& config, const BackboneSpec& backbone, int64_t outputs)
    : hidden(backbone.hidden), outputs(outputs), norm_bias(backbone.norm_bias) {
  if (backbone.is_decoder()) {
    output = "score";
    pooling = Pooling::last;
    return;
  }
  static const std::map<std::string, decltype(&bert_head)> heads = {
      {"bert", bert_head},           {"distilbert", distilbert_head}, {"roberta", roberta_head},
      {"xlm-roberta", roberta_head}, {"mpnet", roberta_head},         {"longformer", roberta_head},
      {"electra", electra_head},     {"deberta-v2", deberta_head},    {"modernbert", modernbert_head}};
  if (!heads.contains(backbone.family)) settings::unsupported("model_type", backbone.family);
  heads.at(backbone.family)(config, backbone, *this);
}

BlockParameters HeadSpec::parameters() const {
  if (pooling == Pooling::last) return {{output, Part::head_output, Role::weight, {outputs, hidden}}};
  BlockParameters all = {{dense, Part::head_dense, Role::weight, {hidden, hidden}}};
  if (dense_bias) all.push_back({dense, Part::head_dense, Role::bias, {hidden}});
  if (!norm.empty()) all.push_back({norm, Part::head_norm, Role::weight, {hidden}});
  if (!norm.empty() && norm_bias) all.push_back({norm, Part::head_norm, Role::bias, {hidden}});
  all.push_back({output, Part::head_output, Role::weight, {outputs, hidden}});
  all.push_back({output, Part::head_output, Role::bias, {outputs}});
  return all;
}

}  // namespace fettle::classification
