#pragma once

#include "core/engine/kernels/cross_entropy.h"
#include "core/engine/objectives/objective.h"

namespace fettle::engine {

/// A decoder's own head with its cross-entropy. It gives each example's `TokenSums`, and never all logits.
class NextTokenHead : public Head {
 public:
  /// `sums_losses` promises that the objective's summed loss is the plain sum of the examples' losses. A head that
  /// trains then gets its gradient while the logits are there, which saves computing them again.
  NextTokenHead(const BackboneSpec& decoder, bool sums_losses)
      : parameters_(next_token_head(decoder)), sums_losses_(sums_losses) {}

  BlockParameters parameters() const override { return parameters_; }
  HeadReads reads() const override { return HeadReads::before_trained_tokens; }
  int64_t width() const override;
  Tensor forward(LayerContext& context, const Batch& batch, const Tensor& hidden,
                 const BlockWeights& weights) const override;

 private:
  BlockParameters parameters_;
  bool sums_losses_;
};

/// The rows that predict the batch's trained tokens → [sequences, 3], which are `TokenSums`. See `NextTokenHead` for
/// `sums_losses`.
Tensor sum_token_losses(const LayerContext& context, const Batch& batch, const Tensor& rows,
                        const VocabularyHead& projection, bool sums_losses);

/// The mean cross-entropy of the trained tokens, from a head that gives `TokenSums`.
std::unique_ptr<Objective> token_objective(std::unique_ptr<Head> head);
/// The same for a decoder, whose trained tokens the `TokenTable` marks.
std::unique_ptr<Objective> next_token_objective(const ObjectiveInputs& inputs);

}  // namespace fettle::engine
