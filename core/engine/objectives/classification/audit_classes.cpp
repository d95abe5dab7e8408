#include "core/engine/objectives/classification/audit_classes.h"

#include <ATen/ops/cat.h>
#include <ATen/ops/linalg_cholesky.h>
#include <ATen/ops/linalg_solve.h>
#include <ATen/ops/randperm.h>
#include <ATen/ops/stack.h>

#include "core/engine/layers/pooling_head.h"

namespace fettle::engine {
namespace {

/// A weight for each of `logits`, which are [opinions, rows, classes], by Fisher scoring. A label that all of them find
/// impossible is taken to be wrong, and pulls at nothing. The small systems are solved on the host.
Tensor weights_of_opinions(const Tensor& logits, const Tensor& targets) {
  constexpr double wrong_share = 0.05;
  constexpr double usual_weight = 0.3;
  constexpr double prior_precision = 100;  // Leaves a few rows at the usual weights.
  const int64_t count = logits.size(0);
  Tensor weights = logits.new_full({count, 1, 1}, usual_weight);
  for (int round = 0; round < 6; ++round) {
    const Tensor shares = logits.mul(weights).sum(0).softmax(1);
    const Tensor given = shares.mul(targets).sum(1, true);
    const Tensor is_right = given.div(given.add(wrong_share / static_cast<double>(targets.size(1))));
    const Tensor centred = logits.sub(logits.mul(shares).sum(2, true));
    const Tensor slope =
        centred.mul(targets.mul(is_right)).flatten(1).sum(1).sub(weights.flatten().sub(usual_weight), prior_precision);
    const Tensor information = centred.mul(shares.mul(is_right)).flatten(1).mm(centred.flatten(1).t()).cpu();
    information.diagonal().add_(prior_precision);
    const Tensor step = at::linalg_solve(information, slope.cpu()).clamp(-0.2, 0.2);
    weights = weights.add(step.to(logits.device()).view_as(weights)).clamp_min(0.01);
  }
  return weights;
}

}  // namespace

Tensor whitened_within_classes(const Tensor& features, int64_t encoder_width, const Tensor& targets,
                               const Tensor& trusted) {
  constexpr double weight_of_words = 0.5;
  const Tensor vectors = unit_rows(features.slice(1, 0, encoder_width));
  const Tensor members = targets.mul(trusted.unsqueeze(1));
  const Tensor means = members.t().mm(vectors).div(members.sum(0).clamp_min(1).unsqueeze(1));
  const Tensor residuals = vectors.sub(targets.mm(means)).mul_(trusted.unsqueeze(1));
  const Tensor scatter = residuals.t().mm(residuals).to(at::kCPU, at::kDouble);
  // As much again of the mean variance, since the smallest variances are mostly chance.
  scatter.diagonal().add_(scatter.diagonal().mean().item<double>() + 1e-6);
  const Tensor whitening = at::linalg_cholesky(scatter).inverse().t().to(features.device(), at::kFloat);
  return unit_rows(
      at::cat({unit_rows(vectors.mm(whitening)), unit_rows(features.slice(1, encoder_width)).mul(weight_of_words)}, 1));
}

Tensor pooled_opinions(const std::vector<Tensor>& logits, const Tensor& targets) {
  constexpr int64_t most_fitted_rows = 10000;
  const Tensor all = at::stack(logits);
  const Tensor sample = at::randperm(targets.size(0), targets.options().dtype(at::kLong)).slice(0, 0, most_fitted_rows);
  const Tensor weights = weights_of_opinions(all.index_select(1, sample), targets.index_select(0, sample));
  const Tensor shares = all.mul_(weights).sum(0).softmax(1);
  const Tensor overlap = shares.t().mm(shares);  // [classes, classes]
  const Tensor blurred = shares.mul(shares.mm(overlap.div(overlap.sum(1, true).clamp_min(1e-30))));
  return blurred.div(blurred.sum(1, true).clamp_min(1e-30));
}

}  // namespace fettle::engine
