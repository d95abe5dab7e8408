#pragma once

#include "core/engine/kernels/weight.h"
#include "core/plan/logit_chunk.h"

namespace fettle::engine {

struct TokenLosses {
  Tensor losses;   ///< fp32 [tokens]: −log p(target). Differentiable.
  Tensor correct;  ///< fp32 [tokens]: 1 where the target is the first of the top logits, else 0.
};

/// [vocabulary, width], with a bias that trains only if the matrix does.
struct VocabularyHead : Weight {
  // NOLINTNEXTLINE(google-explicit-constructor): a decoder's head is the matrix alone.
  VocabularyHead(const Weight& matrix, Weight bias = {}) : Weight(matrix), bias(std::move(bias)) {}

  Weight bias;
};

/// A language model's head with its cross-entropy. It holds at most `chunk_bytes` of logits at a time.
///
/// `hidden` is [tokens, width] and has the trained tokens only, `head` is [vocabulary, width], and `targets` is int64
/// [tokens], each within the vocabulary. A frozen head takes two products in all, because this call already
/// computes the gradient of `hidden` where a graph is recorded.
///
/// A head that trains takes four, because backward computes the logits again. It takes three if the caller gives
/// `loss_gradient`: the gradient that `losses` will get, as fp32 [tokens] or a scalar. This call then adds to the
/// head's gradient, whose buffer must be open, and backward does not read the gradient that it is given.
TokenLosses head_cross_entropy(const Tensor& hidden, const VocabularyHead& head, const Tensor& targets, Kernels kernels,
                               const Tensor& loss_gradient = {}, int64_t chunk_bytes = logit_chunk_bytes);

}  // namespace fettle::engine
