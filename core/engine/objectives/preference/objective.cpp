#include "core/engine/objectives/preference/objective.h"

#include <ATen/ops/log_sigmoid.h>
#include <ATen/ops/stack.h>

#include "core/engine/device.h"
#include "core/engine/objectives/next_token.h"
#include "core/tasks/preference/outputs/rewards.h"

namespace fettle::engine {
namespace {

class PreferenceObjective : public Objective {
 public:
  explicit PreferenceObjective(const ObjectiveInputs& inputs)
      : head_(inputs.backbone, /*sums_losses=*/false), beta_(inputs.spec.settings.at("beta")) {}

  const Head& head() const override { return head_; }
  bool needs_starting_outputs() const override { return true; }

  /// [pairs, 2]: minus the reference model's log-probability of the chosen and of the rejected answer
  std::vector<Tensor> collate(const ExampleStore& targets, std::span<const int64_t> rows,
                              at::Device device) const override {
    const RaggedView<float> reference = targets.array<float>(starting_outputs_array);
    std::vector<float> losses;
    for (const int64_t row : rows) losses.insert(losses.end(), {reference[row][0], reference[row][TokenSums::width]});
    return {upload(losses, device).view({-1, 2})};
  }

  Tensor summed_loss(const Tensor& outputs, const std::vector<Tensor>& targets) const override {
    return at::log_sigmoid(margins(outputs, targets[0])).sum().neg();
  }

  std::vector<std::string> step_metrics() const override { return {"reward_accuracy", "reward_margin"}; }

  Tensor summed_metrics(const Tensor& outputs, const std::vector<Tensor>& targets) const override {
    const Tensor margin = margins(outputs, targets[0]);
    return at::stack({margin.gt(preference::least_margin).sum(at::kFloat), margin.sum()});
  }

  double normalizer(const TokenTable& /*tokens*/, const ExampleStore& /*targets*/,
                    std::span<const int64_t> rows) const override {
    return static_cast<double>(rows.size());
  }

  Evaluation evaluate(const ExampleStore& /*targets*/, const Ragged<float>& outputs, int64_t /*step*/,
                      int64_t /*total_steps*/) const override {
    std::vector<preference::Rewards> pairs;
    for (int64_t row = 0; row < outputs.rows(); ++row) pairs.push_back(preference::Rewards::of(outputs[row], beta_));
    return {{{"metrics", preference::RewardScorer(std::move(pairs)).measure()}}, std::nullopt};
  }

  Tensor predict_from_others(const Tensor& /*features*/, const ExampleStore& /*targets*/,
                             const std::function<void(double)>& /*on_progress*/) const override {
    throw std::logic_error("Preference pairs have no labels to audit");
  }

 private:
  /// [2 × pairs, 3] and [pairs, 2] → [pairs]
  Tensor margins(const Tensor& outputs, const Tensor& reference) const {
    const Tensor log_ratios = reference.sub(outputs.select(1, 0).reshape({-1, 2}));
    return log_ratios.select(1, 0).sub(log_ratios.select(1, 1)).mul(beta_);
  }

  NextTokenHead head_;
  double beta_;
};

}  // namespace

std::unique_ptr<Objective> preference_objective(const ObjectiveInputs& inputs) {
  return std::make_unique<PreferenceObjective>(inputs);
}

}  // namespace fettle::engine
