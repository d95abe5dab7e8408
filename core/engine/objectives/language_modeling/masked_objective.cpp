#include "core/engine/objectives/language_modeling/masked_objective.h"

#include <ATen/ops/stack.h>

#include "core/engine/device.h"
#include "core/engine/layers/linear.h"
#include "core/engine/layers/norm.h"
#include "core/engine/objectives/next_token.h"
#include "core/examples/masks.h"
#include "core/examples/token_sums.h"
#include "core/tasks/language_modeling/outputs/masked_head.h"

namespace fettle::engine {
namespace {

class MaskedHead : public Head {
 public:
  explicit MaskedHead(const ObjectiveInputs& inputs)
      : spec_(inputs.model_config, inputs.backbone), norm_epsilon_(inputs.backbone.norm_epsilon) {}

  BlockParameters parameters() const override { return spec_.parameters; }
  HeadReads reads() const override { return HeadReads::every_token; }
  int64_t width() const override { return TokenSums::width; }
  bool has_global_token() const override { return false; }  // As in `LongformerForMaskedLM`.

  Tensor forward(LayerContext& context, const Batch& batch, const Tensor& hidden,
                 const BlockWeights& weights) const override {
    const Tensor rows = transform(context, hidden.index_select(0, batch.trained.before.indices), weights);
    return sum_token_losses(context, batch, rows, projection_in(weights), /*sums_losses=*/true);
  }

 protected:
  /// [rows, hidden] → [rows, the embeddings' width]
  Tensor transform(LayerContext& context, const Tensor& rows, const BlockWeights& weights) const {
    const Tensor x = activate(project(context, rows, weights[Part::head_dense]), {}, spec_.activation, context.kernels);
    return layer_norm(context, x, weights, Part::head_norm, norm_epsilon_);
  }

  static VocabularyHead projection_in(const BlockWeights& weights) {
    return {weights[Part::lm_head].weight, weights.has(Part::head_output) ? weights[Part::head_output].bias : Weight()};
  }

 private:
  language_modeling::MaskedHeadSpec spec_;
  double norm_epsilon_;
};

class GuessingHead : public MaskedHead {
 public:
  explicit GuessingHead(const ObjectiveInputs& inputs)
      : MaskedHead(inputs),
        mask_token_(inputs.spec.settings.at("mask_token")),
        vocabulary_(inputs.spec.settings.at("vocabulary")) {}

  int64_t width() const override { return MaskGuesses::width; }
  int64_t vectors_for(int64_t tokens) const override { return tokens; }

  Tensor forward(LayerContext& context, const Batch& batch, const Tensor& hidden,
                 const BlockWeights& weights) const override {
    constexpr int64_t masks_at_once = 64;
    Tensor guesses = zeros({hidden.size(0), width()}, hidden.device());
    const Tensor masks = batch.ids.eq(mask_token_).nonzero().view({-1});
    const VocabularyHead projection = projection_in(weights);
    for (int64_t first = 0; first < masks.size(0); first += masks_at_once) {
      const Tensor some = masks.slice(0, first, first + masks_at_once);
      Tensor logits = transform(context, hidden.index_select(0, some), weights).mm(projection.value().t());
      if (projection.bias) logits.add_(projection.bias.value());
      // A table may have more rows than the tokenizer has tokens.
      const auto [scores, ids] = logits.softmax(1, at::kFloat).slice(1, 0, vocabulary_).topk(MaskGuesses::count);
      guesses.index_copy_(0, some, at::stack({ids.to(at::kFloat), scores}, 2).view({-1, width()}));
    }
    return guesses;
  }

 private:
  int64_t mask_token_;
  int64_t vocabulary_;
};

}  // namespace

std::unique_ptr<Objective> masked_objective(const ObjectiveInputs& inputs) {
  if (inputs.spec.settings.contains("mask_token")) return token_objective(std::make_unique<GuessingHead>(inputs));
  return token_objective(std::make_unique<MaskedHead>(inputs));
}

}  // namespace fettle::engine
