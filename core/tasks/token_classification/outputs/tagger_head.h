#pragma once

#include "core/models/parameters.h"

namespace fettle::token_classification {

/// The head of a family's `…ForTokenClassification` class: dropout and a projection to the tags. ModernBERT has a dense
/// layer, an activation and a norm before those.
struct TaggerHeadSpec {
  /// `config` is the model's `config.json`.
  TaggerHeadSpec(const Json& config, const BackboneSpec& encoder, int64_t tags);

  BlockParameters parameters;
  int64_t tags;
  double dropout = 0;
  std::optional<Activation> activation;  ///< After the dense layer, if there is one.
};

}  // namespace fettle::token_classification
