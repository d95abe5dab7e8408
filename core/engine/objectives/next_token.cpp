#include "core/engine/objectives/next_token.h"

#include <ATen/ops/stack.h>
#include <c10/core/GradMode.h>

#include "core/engine/device.h"
#include "core/engine/kernels/cross_entropy.h"
#include "core/examples/token_sums.h"

namespace fettle::engine {
namespace {

class TokenObjective : public Objective {
 public:
  explicit TokenObjective(std::unique_ptr<Head> head) : head_(std::move(head)) {}

  const Head& head() const override { return *head_; }

  std::vector<Tensor> collate(const ExampleStore& /*targets*/, std::span<const int64_t> /*rows*/,
                              at::Device /*device*/) const override {
    return {};
  }

  Tensor summed_loss(const Tensor& outputs, const std::vector<Tensor>& /*targets*/) const override {
    return outputs.select(1, 0).sum();
  }

  double normalizer(const TokenTable& tokens, const ExampleStore& /*targets*/,
                    std::span<const int64_t> rows) const override {
    int64_t trained = 0;
    for (const int64_t row : rows) trained += tokens.trained_count(row);
    return static_cast<double>(std::max<int64_t>(trained, 1));
  }

  Evaluation evaluate(const ExampleStore& /*targets*/, const Ragged<float>& outputs, int64_t /*step*/,
                      int64_t /*total_steps*/) const override {
    TokenSums all;
    for (int64_t row = 0; row < outputs.rows(); ++row) all.add(TokenSums::of(outputs[row]));
    return {{{"metrics", all.metrics()}}, std::nullopt};
  }

  Tensor predict_from_others(const Tensor& /*features*/, const ExampleStore& /*targets*/,
                             const std::function<void(double)>& /*on_progress*/) const override {
    throw std::logic_error("Text has no labels to audit");
  }

 private:
  std::unique_ptr<Head> head_;
};

}  // namespace

int64_t NextTokenHead::width() const { return TokenSums::width; }

Tensor NextTokenHead::forward(LayerContext& context, const Batch& batch, const Tensor& hidden,
                              const BlockWeights& weights) const {
  return sum_token_losses(context, batch, hidden, weights[Part::lm_head].weight, sums_losses_);
}

Tensor sum_token_losses(const LayerContext& context, const Batch& batch, const Tensor& rows,
                        const VocabularyHead& projection, bool sums_losses) {
  const Tensor sums = zeros({batch.lengths.size(0), TokenSums::width}, rows.device());  // [sequences, 3]
  if (batch.trained.ids.numel() == 0) return sums.detach();
  const bool knows_gradient = sums_losses && batch.loss_factor && projection.trainable() && c10::GradMode::is_enabled();
  const Tensor gradient = knows_gradient ? sums.new_full({}, *batch.loss_factor) : Tensor();
  const auto [losses, right] =
      head_cross_entropy(rows, projection, batch.trained.ids, context.kernels, gradient);  // [trained]
  return sums.index_add(0, batch.trained.sequence_ids, at::stack({losses, right.new_ones(right.sizes()), right}, 1));
}

std::unique_ptr<Objective> token_objective(std::unique_ptr<Head> head) {
  return std::make_unique<TokenObjective>(std::move(head));
}

std::unique_ptr<Objective> next_token_objective(const ObjectiveInputs& inputs) {
  return token_objective(std::make_unique<NextTokenHead>(inputs.backbone, /*sums_losses=*/true));
}

}  // namespace fettle::engine
