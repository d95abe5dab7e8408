#include "core/tasks/token_classification/outputs/tagger_head.h"

#include <set>

#include "core/models/settings.h"

namespace fettle::token_classification {

TaggerHeadSpec::TaggerHeadSpec(const Json& config, const BackboneSpec& encoder, int64_t tags) : tags(tags) {
  static const std::set<std::string> with_own_rate = {"bert", "roberta", "xlm-roberta", "electra", "modernbert"};
  const int64_t hidden = encoder.hidden;
  dropout = encoder.dropout.feed_forward_out.value_or(0);
  if (with_own_rate.contains(encoder.family)) dropout = settings::rate(config, "classifier_dropout", dropout);
  if (encoder.family == "modernbert") {
    activation = settings::activation(config, "classifier_activation");
    parameters.push_back({"head.dense", Part::head_dense, Role::weight, {hidden, hidden}});
    if (settings::setting(config, "classifier_bias", false))
      parameters.push_back({"head.dense", Part::head_dense, Role::bias, {hidden}});
    parameters.push_back({"head.norm", Part::head_norm, Role::weight, {hidden}});
    if (encoder.norm_bias) parameters.push_back({"head.norm", Part::head_norm, Role::bias, {hidden}});
  }
  parameters.push_back({"classifier", Part::head_output, Role::weight, {tags, hidden}});
  parameters.push_back({"classifier", Part::head_output, Role::bias, {tags}});
}

}  // namespace fettle::token_classification
