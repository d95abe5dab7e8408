#include "core/tasks/preference/outputs/rewards.h"

namespace fettle::preference {

Rewards Rewards::of(std::span<const float> outputs, double beta) {
  if (outputs.size() != 4 * TokenSums::width) throw std::logic_error("A pair's outputs lack the reference model's");
  const auto sums = [&](size_t index) { return TokenSums::of(outputs.subspan(index * TokenSums::width)); };
  return {beta * (sums(2).loss - sums(0).loss), beta * (sums(3).loss - sums(1).loss), sums(0)};
}

/// −log sigmoid(margin), in a form that cannot overflow.
double Rewards::loss() const { return std::max(-margin(), 0.0) + std::log1p(std::exp(-std::abs(margin()))); }

Scorer::Trials RewardScorer::trials(std::string_view metric) const {
  if (metric != "token_accuracy") return {static_cast<double>(rows()), metric == "reward_accuracy"};
  double tokens = 0;
  for (const Rewards& pair : pairs_) tokens += pair.tokens.tokens;
  return {tokens};
}

Json RewardScorer::measure_weighted(std::span<const double> weights) const {
  double count = 0;
  double loss = 0;
  double right = 0;
  double margin = 0;
  TokenSums tokens;
  for (size_t i = 0; i < rows(); ++i) {
    count += weights[i];
    loss += weights[i] * pairs_[i].loss();
    right += pairs_[i].margin() > least_margin ? weights[i] : 0;
    margin += weights[i] * pairs_[i].margin();
    tokens.add(pairs_[i].tokens, weights[i]);
  }
  const auto mean = [&](double sum) { return count > 0 ? Json(sum / count) : Json(); };
  Json metrics = {{"loss", mean(loss)}, {"reward_accuracy", mean(right)}, {"reward_margin", mean(margin)}};
  const Json of_tokens = tokens.metrics();
  for (const char* name : {"perplexity", "token_accuracy"}) metrics[name] = of_tokens[name];
  return metrics;
}

}  // namespace fettle::preference
