#include "app/cli/studies.h"

#include <csignal>
#include <iostream>

#include "app/cli/host_runs.h"
#include "core/base/environment.h"
#include "core/base/process.h"
#include "core/base/text.h"
#include "core/runs/host_link.h"
#include "core/search/cross_validation.h"
#include "core/search/findings.h"
#include "core/search/study_start.h"
#include "core/search/tuning.h"
#include "core/training/findings.h"
#include "core/training/queue_runner.h"

namespace fettle::cli {
namespace {

fs::path study_folder_for(const Arguments& arguments, const std::string& suffix) {
  if (!arguments.out.empty()) return arguments.out;
  return new_run_folder("runs", fs::path(arguments.target).stem().string() + suffix).path();
}

std::string trial_name(const Trial& trial) { return replace_all(trial.name, "-", " "); }

/// Starts the queue's runner again whenever there is none.
Study await_study(Study study, Console& console) {
  constexpr int most_starts = 10;
  constexpr double seconds_to_start = 2;
  int starts = 0;
  double last_start = steady_seconds();
  start_queue_runner();
  for (bool stopping = false; study.status() == RunStatus::running; sleep_seconds(0.1)) {
    if (pending_stop_signal() != 0 && !std::exchange(stopping, true)) {
      console.say("Stopping: the runs save their checkpoints");
      write_file(study.stop_request(), "");
    }
    const Study before = std::exchange(study, Study::load(study.folder));
    show_study_changes(before, study, console);
    if (study.steps() > before.steps()) starts = 0;
    if (study.is_over || steady_seconds() - last_start < seconds_to_start || queue_has_runner()) continue;
    if (++starts > most_starts) break;
    last_start = steady_seconds();
    start_queue_runner();
  }
  console.clear();
  return Study::load(study.folder);  // It leaves the queue only after its last save.
}

}  // namespace

void show_study_changes(const Study& before, const Study& study, Console& console) {
  std::vector<std::string> running;
  for (size_t i = 0; i < study.trials.size(); ++i) {
    const Trial& trial = study.trials[i];
    if (trial.state == Trial::State::running) running.push_back(trial_name(trial));
    const Json score = trial.metrics.value(study.metric, Json());
    if (trial.legs == (i < before.trials.size() ? before.trials[i].legs : 0) || !score.is_number()) continue;
    console.say(trial_name(trial) + ": " + study.metric + ' ' + format_fixed(score, 4) + " after " +
                std::to_string(trial.steps) + " of " + std::to_string(trial.total_steps) + " steps");
  }
  const auto steps = static_cast<double>(study.steps());
  if (study.progress() <= 0) return console.show_progress("Waiting", 0, "for a free device");
  const Progress progress{Progress::Activity::training, running.empty() ? "steps" : join(running, ", "),
                          static_cast<uint64_t>(steps), static_cast<uint64_t>(steps / study.progress())};
  Findings cancelled;  // The caller looks at the signal itself.
  collect(cancelled, [&] { console.on_progress()(progress); });
}

ExitStatus follow_study(const Study& study, const Arguments& arguments, Console& console) {
  std::signal(SIGPIPE, SIG_IGN);
  console.show(study.findings);
  const bool goes_on = study.status() == RunStatus::running;
  if (goes_on && arguments.no_wait) {
    start_queue_runner();
    std::cout << (arguments.json ? to_text(study.answer(), 2) : "Queued: " + printable(study.folder.string())) << '\n';
    return ExitStatus::done;
  }
  if (goes_on) console.say("Folder: " + study.folder.string());
  Study ended = goes_on ? await_study(study, console) : study;
  if (!ended.is_over) ended.findings.push_back(findings::study_abandoned({{"path", study.folder.string()}}));
  for (const Finding& finding : ended.findings) {
    if (std::ranges::count(study.findings, finding.message, &Finding::message) == 0) console.show(finding);
  }
  return print_study(ended, arguments);
}

ExitStatus print_study(const Study& study, const Arguments& arguments) {
  const RunStatus status = study.status();
  Json answer = study.answer();
  answer.erase("config");
  if (const auto link = HostLink::load(RunFolder(study.folder))) answer["host"] = link->host;
  if (arguments.json) {
    std::cout << to_text(answer, 2) << '\n';
  } else if (status == RunStatus::completed) {
    std::cout << study_report(answer);
  } else if (status == RunStatus::running) {
    std::cout << "Queued: " << printable(study.folder.string()) << '\n';
  } else {
    std::cout << "Not finished (" << name_of(status) << "): " << printable(study.folder.string())
              << "\n\"fettle resume\" on that folder goes on from here.\n";
  }
  return status == RunStatus::running ? ExitStatus::done : exit_status_of(status);
}

ExitStatus stop_study(const Arguments& arguments, Console& console) {
  Study study = Study::load(arguments.target);
  if (const RunStatus status = study.status(); status != RunStatus::running)
    fail(findings::run_not_live({{"path", study.folder.string()}, {"status", name_of(status)}}));
  write_file(study.stop_request(), "");
  if (arguments.no_wait) {
    start_queue_runner();
    return ExitStatus::done;
  }
  console.say("Waiting for the runs to save their checkpoints");
  const RunStatus status = await_study(study, console).status();
  std::cout << "Now " << name_of(status) << ": " << printable(study.folder.string()) << '\n';
  return status == RunStatus::stopped || status == RunStatus::completed ? ExitStatus::done : ExitStatus::failed;
}

ExitStatus cross_validate(const Arguments& arguments, Console& console) {
  hold_stop_signals();
  const Config config = config_of(arguments, Config::load(arguments.target));
  if (!arguments.host.empty())
    return study_on_host("cross-validate", config, study_folder_for(arguments, "-folds"), arguments, console);
  return follow_study(start_cross_validation(config, study_folder_for(arguments, "-folds"), console.on_progress()),
                      arguments, console);
}

ExitStatus tune(const Arguments& arguments, Console& console) {
  hold_stop_signals();
  const Config config = config_of(arguments, Config::load(arguments.target));
  if (!arguments.host.empty())
    return study_on_host("tune", config, study_folder_for(arguments, "-search"), arguments, console);
  TuningRequest tuning{.trials = {}, .minutes = {}, .searches = arguments.searches};
  if (arguments.trials > 0) tuning.trials = arguments.trials;
  if (arguments.minutes > 0) tuning.minutes = arguments.minutes;
  return follow_study(start_tuning(config, tuning, study_folder_for(arguments, "-search"), console.on_progress()),
                      arguments, console);
}

}  // namespace fettle::cli
