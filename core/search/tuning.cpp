#include "core/search/tuning.h"

#include "core/base/random.h"
#include "core/metrics/scores.h"
#include "core/search/findings.h"
#include "core/search/halving.h"
#include "core/search/study_start.h"
#include "core/search/winning_margin.h"

namespace fettle {
namespace {

/// Its scores, events and predictions stay. A search would else fill the disk with models that nobody wants.
void discard_weights(const RunFolder& run) {
  if (run.has_live_supervisor()) return;  // The user has resumed it.
  std::error_code absent;
  for (const fs::path& folder : {run.checkpoints(), run.model(), run.adapter()}) fs::remove_all(folder, absent);
}

void tidy_up(Study& study) {
  const int64_t first = study.plan.value("default_competes", true) ? 1 : 0;
  std::erase_if(study.findings, [](const Finding& finding) { return finding.code == findings::trial_failed.code; });
  for (int64_t index = 0; index < std::ssize(study.trials); ++index) {
    const Trial& trial = study.trials[index];
    if (trial.state == Trial::State::ended_early) discard_weights(study.run_of(trial));
    if (trial.state == Trial::State::failed)
      study.findings.push_back(
          findings::trial_failed({{"number", first + index}, {"cause", trial.errors.at(0).message}}));
  }
}

void plan_tuning(Study& study) {
  tidy_up(study);  // First, so that no weights go before the record says that their trial has lost.
  plan_halving(study);
  const bool out_of_time = study.minutes && study.seconds >= 60 * *study.minutes;
  // However short the time, a search ends with a score: a trial that is stopped after a step evaluates first.
  const bool has_begun = std::ranges::any_of(study.trials, [](const Trial& trial) { return trial.steps > 0; });
  if (out_of_time && has_begun && std::ranges::any_of(study.trials, &Trial::is_pending))
    study.ending = Study::Ending::out_of_time;
}

/// Null if none has both a score and its model.
const Trial* winner_among(const Study& study, std::span<const Trial> trials) {
  const Trial unscored;
  const Trial* best = nullptr;
  for (const Trial& trial : trials) {
    const bool has_model = trial.state != Trial::State::failed && trial.state != Trial::State::ended_early;
    if (has_model && is_ahead(study, trial, best != nullptr ? *best : unscored)) best = &trial;
  }
  return best;
}

Json describe_winner(const Study& study, const Trial& winner) {
  Json described = describe_trial(study, winner);
  const Json summary = read_json(study.run_of(winner).summary());
  const Scores scores = Scores::in(summary, Scores::Keys::validation);
  described.update(scores.to_json());
  // Other trials' test scores are left out: they must choose nothing.
  if (const Scores test = Scores::in(summary, Scores::Keys::test); test.rows > 0)
    described.update(test.to_json(Scores::Keys::test));
  return described;
}

Json conclude_tuning(Study& study) {
  const Trial& usual = study.trials[0];
  const std::span<const Trial> listed =
      std::span(study.trials).subspan(study.plan.value("default_competes", true) ? 0 : 1);
  const Trial* winner = winner_among(study, listed);
  if (winner == nullptr) winner = winner_among(study, study.trials);
  if (study.ending == Study::Ending::out_of_time) study.findings.push_back(findings::search_out_of_time());
  if (winner == nullptr) {
    Findings errors = usual.errors;
    errors.push_back(findings::search_without_result());
    throw Failure(errors);
  }
  for (Trial& trial : study.trials) {
    const bool is_unfinished = trial.is_pending() || trial.state == Trial::State::paused;
    if (is_unfinished) trial.state = &trial == winner ? Trial::State::paused : Trial::State::ended_early;
  }
  tidy_up(study);

  Json summary = {{"metric", study.metric}, {"best", describe_winner(study, *winner)}};
  summary["default"] = describe_trial(study, usual);
  summary["verdict"] = judge_winner(study, *winner);
  summary["beats_default"] = summary["verdict"]["outcome"] == "better";
  summary["trials"] = Json::array();
  for (const Trial& trial : listed) {
    if (trial.steps > 0 || trial.state == Trial::State::failed)
      summary["trials"].push_back(describe_trial(study, trial));
  }
  return summary;
}

}  // namespace

const StudyKind tuning_kind = {"tuning", plan_tuning, conclude_tuning};

Study start_tuning(const Config& request, const TuningRequest& tuning, const fs::path& folder,
                   const OnProgress& on_progress) {
  SearchPlan plan{.space = SearchSpace::of(tuning.searches, request)};
  if (request.value(options::validation) == 0)
    fail(findings::search_needs_validation().mended_by(options::validation.key, options::validation.default_value()));
  NewStudy made(tuning_kind.name, request, folder);
  if (std::optional<Study> earlier = made.take_up_earlier(tuning)) return std::move(*earlier);

  Trial usual{.name = "default"};
  const Config resolved = made.check(usual, on_progress).resolved;
  usual.settings = plan.space.settings_in(resolved);
  // A trial sets the rate or the epochs, which would turn the automatic recipe off. Other models may not suit it.
  const auto changes_model = [](const Dimension& each) {
    return each.key.starts_with("model.") && each.key != options::dropout.key && each.key != options::max_length.key;
  };
  if (resolved[options::recipe] == "head_first" && std::ranges::none_of(plan.space.dimensions, changes_model))
    made.request.set(options::recipe, "head_first");
  for (const Json& model : plan.space.models()) {
    const Trial other{.name = usual.name, .settings = {{options::model_name.key, model}}};
    plan.space.usual.push_back(model == request.value(options::model_name)
                                   ? usual.settings
                                   : plan.space.settings_in(made.check(other, on_progress).resolved));
  }
  if (plan.space.usual.empty()) plan.space.usual.push_back(usual.settings);
  plan.seed = stream_seed(request[options::seed], Stream::sample);
  plan.default_competes = plan.space.contains(usual.settings);
  plan.candidates =
      tuning.trials.value_or(tuning.minutes ? most_trials : usual_trials) - (plan.default_competes ? 1 : 0);

  made.study.trials = {usual};
  made.study.minutes = tuning.minutes;
  made.study.plan = plan;
  plan_halving(made.study);
  return made.enqueue();
}

}  // namespace fettle
