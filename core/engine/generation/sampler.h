#pragma once

#include <span>

#include "core/plan/generation.h"

namespace fettle::engine {

/// Whether the token is simply that of the highest logit.
inline bool is_plain_greedy(const Sampling& sampling) {
  return sampling.temperature == 0 && sampling.repetition_penalty == 1;
}

/// The token after `so_far`, which has the prompt too. It applies the penalty, the temperature and top-p in the order
/// of `transformers`, and overwrites the logits. The draw depends only on the seed and the length of `so_far`.
int32_t sample_token(std::span<float> logits, const Sampling& sampling, std::span<const int32_t> so_far);

}  // namespace fettle::engine
