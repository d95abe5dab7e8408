#include "core/search/study_runner.h"

#include "core/base/environment.h"
#include "core/base/process.h"
#include "core/base/text.h"
#include "core/plan/job.h"
#include "core/runs/findings.h"
#include "core/search/cross_validation.h"
#include "core/search/findings.h"
#include "core/search/tuning.h"
#include "core/training/queue.h"

namespace fettle {
namespace {

using TrialState = Trial::State;

const StudyKind& kind_of(const Study& study) {
  for (const StudyKind* kind : {&tuning_kind, &cross_validation_kind}) {
    if (study.kind == kind->name) return *kind;
  }
  fail(findings::study_damaged().in(study.folder));
}

/// A trial keeps one place in the queue, so queueing a leg twice does no harm.
QueuedRun leg_of(const Study& study, const Trial& trial) {
  const std::string place = std::to_string(1000 + (&trial - study.trials.data()));
  return {.config = queue_folder() / (study.batch + '-' + place + ".json"),
          .name = replace_all(trial.name, "-", " "),
          .parent = study.folder,
          .refusal = {},
          .folder = study.run_of(trial).path(),
          .leg = QueuedLeg{.stop_at = trial.goal, .takes_one_device = study.side_by_side}};
}

void queue_leg(const Study& study, Trial& trial) {
  const QueuedRun leg = leg_of(study, trial);
  std::error_code absent;
  if (leg.status() == RunStatus::failed) fs::remove(RunFolder(leg.folder).summary(), absent);  // It is tried again.
  Config config = study.config_of(trial);
  if (config.has(options::edits)) {  // As for any queued run, so that a clone finds the user's later edits.
    write_file(Config::edits_beside(leg.config), read_file(config[options::edits]));
    config.set(options::edits, study.edits);
  }
  write_json(leg.config, config.to_json());
  leg.save();
  trial.state = TrialState::queued;
}

void fail_trial(Trial& trial, Findings found) {
  std::erase_if(found, [](const Finding& finding) { return finding.severity != Severity::error; });
  trial.errors = found.empty() ? Findings{findings::run_interrupted()} : found;
  trial.errors[0].severity = Severity::error;
  trial.state = TrialState::failed;
}

/// For a leg that has left the queue.
void take_result(Study& study, Trial& trial) {
  const RunFolder run = study.run_of(trial);
  const RunStatus status = status_of(run);
  const Json summary = status == RunStatus::interrupted ? Json::object() : read_json(run.summary());
  trial.steps = summary.value("steps", trial.steps);
  trial.total_steps = summary.value("total_steps", trial.total_steps);
  trial.metrics = summary.value("metrics", trial.metrics);
  ++trial.legs;
  if (status == RunStatus::failed) return fail_trial(trial, summary.at("findings").get<Findings>());
  if (status == RunStatus::completed) {
    trial.state = TrialState::completed;
  } else if (status == RunStatus::stopped && trial.steps >= step_at_share(trial.goal, trial.total_steps)) {
    trial.state = TrialState::paused;
  } else {
    trial.state = TrialState::waiting;
    // Unless the runner itself is ending, someone has stopped the run or emptied the queue.
    if (pending_stop_signal() == 0 && study.ending == Study::Ending::none) study.ending = Study::Ending::stopped;
  }
}

void withdraw_legs(const Study& study) {
  for (const Trial& trial : study.trials) leg_of(study, trial).remove();
}

void conclude_study(Study& study) {
  if (study.ending == Study::Ending::none || study.ending == Study::Ending::out_of_time)
    write_json(study.summary(), kind_of(study).conclude(study));
  study.is_over = true;
}

void give_up(Study& study, const Findings& errors) {
  withdraw_legs(study);
  for (Trial& trial : study.trials) {
    if (trial.is_pending()) trial.state = TrialState::waiting;
  }
  append(study.findings, errors);
  study.ending = Study::Ending::failed;
  study.is_over = true;
}

std::vector<TrialState> states_of(const Study& study) {
  std::vector<TrialState> states;
  for (const Trial& trial : study.trials) states.push_back(trial.state);
  return states;
}

}  // namespace

bool StudyRunner::advance(const std::vector<fs::path>& running) {
  const double now = steady_seconds();
  const double elapsed = now - std::exchange(last_advanced_, now);
  const bool save_is_due = now - last_saved_ >= 1 && !running.empty();
  if (save_is_due) last_saved_ = now;
  bool any = false;
  for (const fs::path& entry : queued_studies()) {
    bool is_over = true;
    try {
      if (!studies_.contains(entry)) studies_[entry] = Study::load(read_file(entry));
      Study& study = studies_.at(entry);
      if (study.queue_entry() != entry) throw Failure({});  // It has been queued anew since.
      const std::vector<TrialState> before = states_of(study);
      try {
        if (!study.is_over) advance(study, running, elapsed);
      } catch (const std::exception& error) {
        give_up(study, findings_of(error));
      }
      if (save_is_due || study.is_over || states_of(study) != before) study.save();
      is_over = study.is_over;
    } catch (const std::exception&) {
      // Its folder is gone or cannot be written. Out of the queue, it counts as interrupted.
      for (const QueuedRun& queued : all_queue_entries()) {
        if (queued.config.filename().string().starts_with(entry.stem().string() + '-')) queued.remove();
      }
    }
    any = any || !is_over;
    if (!is_over) continue;
    studies_.erase(entry);
    std::error_code gone;
    fs::remove(entry, gone);
  }
  return any;
}

void StudyRunner::advance(Study& study, const std::vector<fs::path>& running, double elapsed) {
  const std::vector<QueuedRun> entries = all_queue_entries();
  for (Trial& trial : study.trials) {
    if (trial.state != TrialState::queued && trial.state != TrialState::running) continue;
    const RunFolder run = study.run_of(trial);
    const auto entry = std::ranges::find(entries, leg_of(study, trial).config, &QueuedRun::config);
    if (std::ranges::count(running, run.path()) > 0 || run.has_live_supervisor()) {
      trial.state = TrialState::running;
      trial.seconds += running.empty() ? 0 : elapsed;
      follow(study, trial);
    } else if (entry == entries.end()) {
      follow(study, trial);
      followed_.erase(run.path());
      take_result(study, trial);
    } else if (entry->refusal.empty()) {
      trial.state = TrialState::queued;
    } else {
      fail_trial(trial, entry->refusal);
      entry->remove();
    }
  }
  const auto any_in = [&](TrialState state) { return std::ranges::count(study.trials, state, &Trial::state) > 0; };
  if (any_in(TrialState::running) && !running.empty()) study.seconds += elapsed;

  if (study.ending == Study::Ending::none && path_exists(study.stop_request())) study.ending = Study::Ending::stopped;
  if (study.ending == Study::Ending::none) kind_of(study).plan(study);
  const bool is_pending = std::ranges::any_of(study.trials, &Trial::is_pending);
  if (study.ending == Study::Ending::none && is_pending) {
    for (Trial& trial : study.trials) {
      if (trial.state == TrialState::waiting) queue_leg(study, trial);
    }
    return;
  }
  withdraw_legs(study);  // The runner stops those that have started.
  if (!any_in(TrialState::running) && !any_in(TrialState::queued)) conclude_study(study);
}

void StudyRunner::follow(const Study& study, Trial& trial) {
  const RunFolder run = study.run_of(trial);
  Followed& own = followed_.try_emplace(run.path(), Followed{EventReader(run.events())}).first->second;
  for (std::string lines = own.events.read_lines(); !lines.empty(); lines = own.events.read_lines()) {
    for (const std::string_view line : split(lines, '\n')) own.history.apply_line(line);
  }
  trial.steps = own.history.step();
  trial.total_steps = own.history.total_steps;
  trial.trained_seconds = own.history.trained_seconds;
}

}  // namespace fettle
