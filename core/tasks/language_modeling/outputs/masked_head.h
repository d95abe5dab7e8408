#pragma once

#include "core/models/parameters.h"

namespace fettle::language_modeling {

/// The head of a family's `…ForMaskedLM`: a dense layer, an activation, a norm, and the projection to the vocabulary.
/// That is `Part::lm_head`, and its bias is `Part::head_output`, since a tied projection leaves the bias to the head.
struct MaskedHeadSpec {
  MaskedHeadSpec(const Json& config, const BackboneSpec& encoder);

  BlockParameters parameters;
  Activation activation = Activation::gelu;
};

}  // namespace fettle::language_modeling
