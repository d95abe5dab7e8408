#include "core/search/winning_margin.h"

#include <cmath>
#include <numbers>

#include "core/metrics/bootstrap.h"
#include "core/metrics/metrics.h"
#include "core/results/pairing.h"

namespace fettle {
namespace {

/// The point of the normal distribution that has `tail` above it.
double normal_quantile(double tail) {
  double low = 0;
  double high = 10;
  while (high - low > 1e-6) {
    const double middle = (low + high) / 2;
    (std::erfc(middle / std::numbers::sqrt2) / 2 > tail ? low : high) = middle;
  }
  return low;
}

}  // namespace

Json judge_winner(const Study& study, const Trial& winner) {
  const Trial& usual = study.trials.at(0);
  if (&winner == &usual) return {{"outcome", "default"}};
  const auto compared = [&](const Trial& trial) {
    return ComparedRun(study.run_of(trial), Config::load(study.run_of(trial).config()));
  };
  const std::optional<PairedRuns> paired =
      usual.state == Trial::State::completed ? pair_runs(compared(usual), compared(winner)) : std::nullopt;
  if (!paired) return {{"outcome", "unknown"}};
  const std::vector<Difference> differences = paired_bootstrap(*paired->first, *paired->other, study.metric);
  if (differences.empty()) return {{"outcome", "unknown"}};
  // A classifier's loss cannot be had from its answers alone.
  const auto own = std::ranges::find(differences, study.metric, &Difference::metric);
  const Difference& judged = own != differences.end() ? *own : differences[0];

  // The winner was picked on these very rows, and the best of many is ahead by luck alone. Bonferroni allows for that.
  const auto rivals = std::ranges::count_if(std::span(study.trials).subspan(1),
                                            [](const Trial& trial) { return !trial.metrics.empty(); });
  const double wider = normal_quantile(0.025 / static_cast<double>(rivals)) / normal_quantile(0.025);
  const double difference = judged.to - judged.from;
  const double low = difference - wider * std::max(difference - judged.low, 0.0);
  const double high = difference + wider * std::max(judged.high - difference, 0.0);
  const bool is_real = (low > 0 || high < 0) && paired->first->rows() >= fewest_judged_rows;
  const char* direction = (difference < 0) == find_metric(judged.metric)->lower_is_better ? "better" : "worse";
  return {{"outcome", is_real ? direction : "unclear"},
          {"metric", judged.metric},
          {"difference", difference},
          {"low", low},
          {"high", high},
          {"rows", paired->first->rows()}};
}

}  // namespace fettle
