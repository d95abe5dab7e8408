#include "ui/results/scorecard.h"

#include <random>

#include "core/metrics/findings.h"
#include "core/metrics/metrics.h"
#include "core/results/caveats.h"
#include "ui/models/findings.h"

namespace fettle::ui {
namespace {

/// A model and the best guess, on the same rows.
struct Contest {
  explicit Contest(const RunResults& results) : task(*results.task) {
    for (size_t row = 0; row < results.rows(); ++row) {
      given.push_back(results.given(row));
      predicted.push_back(results.predicted(row));
    }
    guess = best_guess(task, given);
  }

  std::unique_ptr<Scorer> guessing() const {
    return task.scorer(given, std::vector<Json>(given.size(), guess->answer));
  }

  /// The metrics of the model's answers, dealt to the rows at random.
  std::map<std::string, double> by_chance() const {
    std::map<std::string, double> means;
    std::vector<Json> dealt = predicted;
    const size_t shuffles = std::clamp<size_t>(20000 / given.size(), 1, 10);
    std::mt19937 random(given.size());
    for (size_t i = 0; i < shuffles; ++i) {
      std::ranges::shuffle(dealt, random);
      const Json shuffled = task.scorer(given, dealt)->measure();
      for (const auto& item : shuffled.items())
        means[item.key()] += item.value().get<double>() / static_cast<double>(shuffles);
    }
    return means;
  }

  /// A model that is weighted towards rare labels may rightly lose to the guess on one metric, so a win on any will do.
  /// It is no win if the same answers do as well on the wrong rows, or if it rests on a few lucky ones.
  Findings doubts() const {
    if (!guess) return {};
    const Json of_model = task.scorer(given, predicted)->measure();
    const Json of_guess = guessing()->measure();
    const std::map<std::string, double> of_chance = by_chance();
    for (const std::string& name : headline_metrics(of_model)) {
      const Metric* metric = find_metric(name);
      const auto shortfall = [&](double value) { return metric->lower_is_better ? value : 1 - value; };
      const double to_beat = std::min(shortfall(of_guess.at(name).get<double>()), shortfall(of_chance.at(name)));
      if (metric->is_compared && shortfall(of_model.at(name).get<double>()) < (1 - least_share_of_gap) * to_beat)
        return {};
    }
    return {findings::no_better_than_guessing({{"label", guess->words}})};
  }

  static constexpr double least_share_of_gap = 0.02;

  const Task& task;
  std::vector<Json> given;
  std::vector<Json> predicted;
  std::optional<ConstantGuess> guess;
};

/// All of a scored file's, and of a run's the warnings about these rows.
Findings stored_notices(const RunResults& results) {
  Findings found = value_or(results.summary, "findings", Findings());
  std::erase_if(found, [&](const Finding& finding) {
    if (finding.code == findings::few_rows_scored.code) return true;
    if (results.set.kind == ScoredSet::Kind::file) return false;
    const bool is_test = results.set.kind == ScoredSet::Kind::test;
    // Why the test rows are missing can only be said beside the others.
    const bool tells_of_test =
        finding.option == options::test.key && (is_test || !results.summary.contains("test_rows"));
    return finding.severity == Severity::info ||
           !(tells_of_test || (!is_test && finding.option == options::validation.key));
  });
  std::ranges::stable_sort(found, {}, &Finding::severity);
  return found;
}

}  // namespace

std::vector<std::string> headline_metrics(const Json& metrics) {
  std::vector<std::string> names;
  bool has_compared = false;
  for (const bool headlines : {true, false}) {
    for (const Metric& metric : all_metrics()) {
      const bool wanted = headlines ? metric.prominence <= Prominence::headline
                                    : !has_compared && metric.is_compared && metric.prominence == Prominence::usual;
      if (!wanted || !value_or(metrics, metric.name, Json()).is_number()) continue;
      names.emplace_back(metric.name);
      has_compared = has_compared || metric.is_compared;
    }
  }
  return names;
}

Scorecard::Scorecard(const RunResults& results) : scores(results.scores()) {
  const Contest contest(results);
  if (scores.intervals.empty()) {
    scores = Scores::of(*contest.task.scorer(contest.given, contest.predicted));
    if (contest.guess) {
      Json& baseline = scores.baselines[contest.task.traits().has_classes ? "commonest" : "median"];
      baseline = Scores::of(*contest.guessing()).to_json();
      baseline["answer"] = contest.guess->words;
    }
  }
  notices = contest.doubts();
  append(notices, caveats_of(results, scores));
  append(notices, stored_notices(results));
}

Findings doubts_about(const RunResults& results) { return Contest(results).doubts(); }

}  // namespace fettle::ui
