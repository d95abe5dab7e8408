#pragma once

#include "core/examples/token_sums.h"
#include "core/metrics/scorer.h"

namespace fettle::preference {

/// A smaller margin is a tie. It is what rounding leaves of two equal sums, and it depends on the hardware.
inline constexpr double least_margin = 1e-5;

/// What DPO makes of one pair.
struct Rewards {
  /// `outputs` are the `TokenSums` of the chosen and the rejected answer, and then the same from the reference model.
  static Rewards of(std::span<const float> outputs, double beta);

  double margin() const { return chosen - rejected; }
  double loss() const;

  double chosen = 0;  ///< Beta times the log of how much likelier the answer is than under the reference model.
  double rejected = 0;
  TokenSums tokens;  ///< Of the chosen answer.
};

/// Each pair counts the same in the loss and the rewards, and each token of a chosen answer in the other metrics.
class RewardScorer : public Scorer {
 public:
  explicit RewardScorer(std::vector<Rewards> pairs) : pairs_(std::move(pairs)) {}

  size_t rows() const override { return pairs_.size(); }
  size_t cost() const override { return 8 * rows(); }
  Trials trials(std::string_view metric) const override;
  Json measure_weighted(std::span<const double> weights) const override;

 private:
  std::vector<Rewards> pairs_;
};

}  // namespace fettle::preference
