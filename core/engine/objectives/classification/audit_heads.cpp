#include "core/engine/objectives/classification/audit_heads.h"

#include <ATen/ops/cat.h>
#include <ATen/ops/randint.h>
#include <ATen/ops/randperm.h>

#include <ATen/Parallel.h>
#include "core/engine/device.h"
#include "core/engine/objectives/classification/audit_classes.h"
#include "core/engine/optim/update.h"

namespace fettle::engine {
namespace {

/// Features are stretched to this length, which sets how fast a head learns.
constexpr double feature_length = 24;

struct Heads {
  ProblemType type;
  Tensor features;
  Tensor targets;
  std::function<void(double)> on_share_of_part;  ///< A fold is a part, and so is a search for neighbours.

  Tensor answer(const Tensor& logits) const {
    if (type == ProblemType::regression) return logits;
    return type == ProblemType::single_label ? logits.softmax(1) : logits.sigmoid();
  }

  /// The bias is fixed at what the labels' frequencies alone would give.
  Tensor prior() const {
    Tensor mean = targets.mean(0);
    if (type == ProblemType::regression) return mean;
    return type == ProblemType::single_label ? mean.add(1e-4).log() : mean.logit(1e-4);
  }

  /// A linear model with a penalty on its weights, by Adam. For all three tasks the gradient is answer − target.
  Tensor fit(const Tensor& rows, const Tensor& bias, double penalty) const {
    constexpr int64_t batch = 256;
    const int64_t steps = std::clamp<int64_t>(10 * rows.size(0) / batch, 100, 2000);
    const auto fresh = [&] { return zeros({features.size(1) * targets.size(1)}, features.device()); };
    const ParamSlice state{false, fresh(), fresh(), fresh(), fresh(), {}};
    Tensor weights = state.weights.view({features.size(1), -1});
    const Tensor one = zeros({}, features.device()).add(1);
    const double rate = type == ProblemType::regression ? 0.002 * targets.std().item<double>() : 0.01;
    for (int64_t step = 0; step < steps; ++step) {
      const Tensor chosen = rows.index_select(0, at::randint(rows.size(0), {batch}, rows.options()));
      const Tensor x = features.index_select(0, chosen).mul_(feature_length);
      const Tensor errors = answer(bias.addmm(x, weights)).sub_(targets.index_select(0, chosen));
      state.grads.view_as(weights).copy_(weights).addmm_(x.t(), errors, penalty, 1.0 / batch);
      apply({step + 1, rate * (1 - static_cast<double>(step) / static_cast<double>(steps)), 0, one}, {&state, 1},
            Kernels::fast);
    }
    return weights;
  }

  Tensor out_of_fold(const Tensor& trusted, int64_t folds, double penalty) const {
    const Tensor fold_of = at::randperm(features.size(0), trusted.options().dtype(at::kLong)).remainder(folds);
    const Tensor bias = prior();
    Tensor answers = targets.clone();
    for (int64_t fold = 0; fold < folds; ++fold) {
      const Tensor held_out = fold_of.eq(fold).nonzero().flatten();
      const Tensor rows = fold_of.ne(fold).logical_and(trusted).nonzero().flatten();
      if (rows.size(0) > 0 && held_out.size(0) > 0) {
        const Tensor weights = fit(rows, bias, penalty).mul(feature_length);
        answers.index_copy_(0, held_out, answer(bias.addmm(features.index_select(0, held_out), weights)));
      }
      on_share_of_part(1);
    }
    return answers;
  }

  /// The labels of the nearest other rows in `space`, weighted steeply by nearness.
  Tensor from_neighbours(const Tensor& space, const Tensor& trusted, int64_t most, double temperature) const {
    constexpr int64_t most_candidates = 20000;
    Tensor candidates = trusted.nonzero().flatten();
    candidates =
        candidates.index_select(0, at::randperm(candidates.size(0), candidates.options()).slice(0, 0, most_candidates));
    const Tensor known = space.index_select(0, candidates).t();
    const Tensor labels = targets.index_select(0, candidates);
    std::vector<Tensor> answers;
    for (int64_t first = 0; first < space.size(0); first += 512) {
      Tensor nearness = space.slice(0, first, first + 512).mm(known);
      const Tensor own = candidates.sub(first).eq(nearness.new_ones({nearness.size(0), 1}, at::kLong).cumsum(0).sub(1));
      nearness.masked_fill_(own, -2).div_(temperature);
      if (most < known.size(1)) {
        const auto [nearest, which] = nearness.topk(most);
        nearness.fill_(-INFINITY).scatter_(1, which, nearest);
      }
      answers.push_back(nearness.softmax(1).mm(labels));
      on_share_of_part(static_cast<double>(nearness.size(0)) / static_cast<double>(space.size(0)));
    }
    return at::cat(answers);
  }

  Tensor trusted_after(const Tensor& answers) const {
    if (type == ProblemType::single_label) return answers.mul(targets).sum(1).gt(answers.amax(1).mul(0.05));
    const Tensor errors = answers.sub(targets).abs().amax(1);
    return type == ProblemType::regression ? errors.le(errors.square().mean().sqrt().mul(3)) : errors.lt(0.98);
  }
};

}  // namespace

Tensor scores_from_others(ProblemType type, const Tensor& features, int64_t encoder_width, const Tensor& targets,
                          const std::function<void(double)>& on_progress) {
  constexpr int64_t first_folds = 3;
  constexpr int64_t second_folds = 10;
  double done = 0;
  const Heads heads{type, features, targets,
                    [&](double share) { on_progress((done += share) / (first_folds + second_folds + 2)); }};
  const Tensor everyone = targets.new_ones({targets.size(0)}, at::kBool);
  // A head's steps are so short that threads would mostly wait for each other, for very long on a busy machine.
  const int threads = at::get_num_threads();
  at::set_num_threads(1);
  Tensor trusted = heads.trusted_after(heads.out_of_fold(everyone, first_folds, 1e-2));
  if (trusted.sum().item<int64_t>() < 2) trusted = everyone;
  const Tensor answers = heads.out_of_fold(trusted, second_folds, type == ProblemType::single_label ? 1e-3 : 1e-2);
  at::set_num_threads(threads);
  const Tensor neighbours = heads.from_neighbours(features, trusted, 50, 0.05);
  if (type != ProblemType::single_label) return answers.add(neighbours).div(2);
  // With every row as a neighbour, this also tells how far away each unlikely class is.
  const Tensor whitened = whitened_within_classes(features, encoder_width, targets, trusted);
  const Tensor densities = heads.from_neighbours(whitened, trusted, INT64_MAX, 0.03);
  return pooled_opinions({answers.add(1e-20).log(), densities.add(1e-20).log(), neighbours.add(1e-3).log()}, targets);
}

}  // namespace fettle::engine
