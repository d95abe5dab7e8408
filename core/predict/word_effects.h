#pragma once

#include "core/data/token_cache.h"

namespace fettle {

class Predictor;

/// The words that moved a prediction most, strongest first, found by leaving out each in turn. In a long text, several
/// words are left out together. Each has `text`, `start` and `end` in code points, `in_pair`, and `effect`, which is
/// positive if it speaks for the prediction. The task must have `HasSupport`, and `outputs` are those of `row`.
Json word_effects(Predictor& predictor, const TextPair& row, std::span<const float> outputs);
/// The same for a caller that shares the predictor's worker, and asks it through `logits_of`.
Json word_effects(const Predictor& predictor, const TextPair& row, std::span<const float> outputs,
                  const std::function<Ragged<float>(const std::vector<TextPair>&)>& logits_of);

}  // namespace fettle
