#include "core/engine/kernels/cross_entropy.h"

#include <ATen/ops/cross_entropy_loss.h>
#include <c10/core/GradMode.h>

#include "core/engine/kernels/autograd.h"
#include "core/engine/kernels/launch.h"
#include "core/engine/kernels/matrix_product.h"
#include "core/engine/kernels/ops.h"
#include "core/engine/kernels/projection.h"

namespace fettle::engine {
namespace {

/// Tokens with the places for their results.
struct ScoredTokens {
  Tensor hidden;
  Tensor targets;
  Tensor weights;  ///< The gradient of each loss. Without them, no gradient is computed.
  Tensor losses;
  Tensor correct;
  Tensor d_hidden;  ///< Undefined if it is not wanted.

  ScoredTokens rows(int64_t first, int64_t count) const {
    const auto part = [&](const Tensor& x) { return x.defined() ? x.narrow(0, first, count) : x; };
    return {part(hidden), part(targets), part(weights), part(losses), part(correct), part(d_hidden)};
  }
};

int64_t padded_vocabulary(const Weight& head) { return (head.shape[0] + simd::block - 1) / simd::block * simd::block; }

void add_to_bias_gradient(const Weight& bias, const Tensor& d_logits) {
  if (bias.trainable()) bias.grad().add_(d_logits.sum(0, false, at::kFloat));
}

void score_fused(const ScoredTokens& chunk, const VocabularyHead& head) {
  const at::Device device = chunk.hidden.device();
  const Tensor padded = chunk.hidden.new_empty({chunk.hidden.size(0), padded_vocabulary(head)});
  const MatrixView logits = matrix_of(padded).columns(0, head.shape[0]);
  const bool is_frozen = !head.trainable();
  multiply({.a = matrix_of(chunk.hidden), .b = matrix_of(head).t(), .c = logits, .is_normwise = is_frozen}, device);
  if (head.bias) padded.narrow(1, 0, head.shape[0]).add_(head.bias.value());
  launch(
      CrossEntropy{padded.data_ptr(), head.shape[0], chunk.targets.const_data_ptr<int64_t>(),
                   static_cast<const float*>(data_or_null(chunk.weights)), floats(chunk.losses), floats(chunk.correct)},
      padded);
  if (!chunk.weights.defined()) return;
  add_to_bias_gradient(head.bias, padded.narrow(1, 0, head.shape[0]));
  if (chunk.d_hidden.defined())
    multiply({.a = logits, .b = matrix_of(head), .c = matrix_of(chunk.d_hidden), .is_normwise = is_frozen}, device);
  if (head.trainable()) multiply({logits.t(), matrix_of(chunk.hidden), gradient_of(head), true}, device);
}

void score_stock(const ScoredTokens& chunk, const VocabularyHead& head) {
  const Tensor logits = chunk.hidden.mm(head.value().t()).to(at::kFloat);
  if (head.bias) logits.add_(head.bias.value());
  const Tensor targets = chunk.targets.unsqueeze(1);
  chunk.correct.copy_(logits.argmax(1).eq(chunk.targets));
  const Tensor logs = logits.log_softmax(1);
  chunk.losses.copy_(logs.gather(1, targets).squeeze(1).neg());
  if (!chunk.weights.defined()) return;
  const Tensor weights = chunk.weights.unsqueeze(1);
  const Tensor d_logits = logs.exp_().mul_(weights).scatter_add_(1, targets, weights.neg()).to(chunk.hidden.dtype());
  if (chunk.d_hidden.defined()) chunk.d_hidden.copy_(d_logits.mm(head.value()));
  add_to_bias_gradient(head.bias, d_logits);
  add_product_to_gradient(head, d_logits, chunk.hidden);
}

/// Works through the tokens a chunk at a time. With `weights`, it also adds to the gradient of a head that trains.
struct ChunkedScorer {
  Tensor hidden;
  VocabularyHead head;
  Tensor targets;
  Kernels kernels;
  int64_t chunk_bytes;
  bool needs_d_hidden;

  ScoredTokens operator()(const Tensor& weights) const {
    const int64_t tokens = hidden.size(0);
    ScoredTokens all{hidden,
                     targets,
                     weights.defined() ? weights.expand({tokens}).contiguous() : weights,
                     hidden.new_empty({tokens}, at::kFloat),
                     hidden.new_empty({tokens}, at::kFloat),
                     weights.defined() && needs_d_hidden ? empty_as(hidden) : Tensor()};
    const bool fused = suits_products(hidden, kernels);
    // Stock operators hold the logits up to three times over.
    const int64_t row_bytes = padded_vocabulary(head) * (fused ? hidden.element_size() : 3 * int64_t{sizeof(float)});
    const int64_t most_rows = std::max<int64_t>(chunk_bytes / row_bytes, 1);
    const int64_t chunks = (tokens + most_rows - 1) / most_rows;
    for (int64_t i = 0; i < chunks; ++i) {
      const int64_t first = tokens * i / chunks;
      (fused ? score_fused : score_stock)(all.rows(first, tokens * (i + 1) / chunks - first), head);
    }
    return all;
  }
};

/// All logits at once, through autograd.
TokenLosses reference_cross_entropy(const Tensor& hidden, const VocabularyHead& head, const Tensor& targets) {
  Tensor logits = hidden.mm(use(head).t()).to(at::kFloat);
  if (head.bias) logits = logits.add(use(head.bias));
  return {at::cross_entropy_loss(logits, targets, {}, at::Reduction::None),
          logits.argmax(1).eq(targets).to(at::kFloat)};
}

}  // namespace

TokenLosses head_cross_entropy(const Tensor& hidden, const VocabularyHead& head, const Tensor& targets, Kernels kernels,
                               const Tensor& loss_gradient, int64_t chunk_bytes) {
  if (kernels == Kernels::reference) return reference_cross_entropy(hidden, head, targets);
  const ChunkedScorer score{hidden.detach().contiguous(), head, targets.contiguous(), kernels, chunk_bytes,
                            hidden.requires_grad()};
  const bool records = c10::GradMode::is_enabled() && (hidden.requires_grad() || head.trainable());
  Tensor weights;
  if (records && !head.trainable()) weights = hidden.new_ones({}, at::kFloat);
  if (records && head.trainable()) weights = loss_gradient;
  const ScoredTokens scored = score(weights);

  Backward backward = [d_hidden = scored.d_hidden](const Tensor& /*grad*/) { return std::vector{d_hidden}; };
  if (!head.trainable()) {
    backward = [unweighted = scored.d_hidden](const Tensor& grad) {
      return std::vector{unweighted.mul(grad.unsqueeze(1)).to(unweighted.dtype())};
    };
  } else if (!weights.defined()) {
    backward = [score](const Tensor& grad) { return std::vector{score(grad).d_hidden}; };
  }
  return {record(scored.losses, {hidden}, head.trainable(), std::move(backward)), scored.correct};
}

}  // namespace fettle::engine
