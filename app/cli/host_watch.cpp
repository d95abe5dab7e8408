#include "app/cli/host_watch.h"

#include <csignal>
#include <iostream>

#include "app/cli/hosts.h"
#include "app/cli/run_display.h"
#include "app/cli/studies.h"
#include "core/base/process.h"
#include "core/remote/findings.h"
#include "core/remote/following.h"
#include "core/remote/local_paths.h"
#include "core/remote/model_fetch.h"
#include "core/remote/sent_work.h"

namespace fettle::cli {
namespace {

/// What the host has chosen, as far as the mirror's config and the run's first event tell.
void show_host_plan(const RunFolder& run, const Json& start, Console& console) {
  Config config;
  if (Findings unreadable; !collect(unreadable, [&] { config = Config::load(run.config()); })) return;
  Json facts = start;
  for (const OptionSpec* option : all_options()) facts[option->key] = config.value(*option);
  for (const char* line :
       {"Data:     {data.train}; {validation_rows} validation rows", "Task:     {data.task}",
        "Model:    {model.name}, {model.tuning} tuning",
        "Training: {total_steps} steps of {training.batch_size} rows, learning rate {training.learning_rate}",
        "Hardware: {hardware.devices}; {hardware.precision}, sharding {hardware.sharding}"})
    console.say(fill_in(line, facts));
}

}  // namespace

HostWatch::HostWatch(const std::string& host, remote::Link::Versions versions, const Arguments& arguments,
                     Console& console)
    : arguments_(arguments),
      console_(console),
      link_(
          host,
          [this](const Progress& progress) {
            take_signals();
            if (is_leaving_) fail(findings::cancelled());
            console_.show(progress);
          },
          versions) {
  hold_stop_signals();
}

void HostWatch::take_signals() {
  const int signal = take_stop_signal();
  if (signal == 0) return;
  const std::optional<RunFolder> run = std::exchange(run_to_stop_, std::nullopt);
  is_leaving_ = is_leaving_ || signal != SIGINT || !run;
  if (is_leaving_) return;
  write_file(run->stop_request(), "");
  console_.say("Asking " + link_.host() + " to stop the run. Press Ctrl-C again to leave without waiting.");
}

void HostWatch::skip_events(const RunFolder& run) {
  for (events_.emplace(run.events()); !events_->read_lines().empty();) {
  }
}

void HostWatch::show_study(Study study) {
  for (const Finding& finding : study.findings) {
    if (!study_ || std::ranges::count(study_->findings, finding.message, &Finding::message) == 0)
      console_.show(finding);
  }
  if (study_ && waiting_.empty()) show_study_changes(*study_, study, console_);
  study_ = std::move(study);
}

void HostWatch::show_news(const remote::Mirror& mirror, const std::function<void(const Json&)>& on_event) {
  const HostLink& state = mirror.state();
  const bool is_cut_off = !state.findings.empty();
  if (std::exchange(is_cut_off_, is_cut_off) != is_cut_off) {
    console_.say(is_cut_off ? "Not connected to " + state.host + ". The run goes on there, and Fettle keeps trying."
                            : "Connected to " + state.host + " again");
  }
  if (!mirror.checking().is_null()) console_.show_reported(mirror.checking());
  if (const std::string waiting = describe_waiting_job(state.job); std::exchange(waiting_, waiting) != waiting)
    console_.say(waiting.empty() ? "The job has left Slurm's queue" : waiting);
  if (Study::lies_in(mirror.run().path())) show_study(Study::load(mirror.run().path()));
  for (std::vector<Json> events; !(events = events_->read()).empty();) {
    for (const Json& event : events) {
      try {
        if (event["type"] == "start") show_host_plan(mirror.run(), event, console_);
        on_event(event["type"] == "finding" ? remote::in_local_terms(event, state.paths) : event);
      } catch (const Json::exception&) {
        continue;  // Readers skip an event whose fields are not what they should be.
      }
    }
  }
}

Json HostWatch::result_of(const remote::Mirror& mirror, bool fetches) {
  const HostLink& state = mirror.state();
  Json summary = read_json(mirror.run().summary());
  summary.update({{"status", state.status}, {"host", state.host}});
  run_to_stop_.reset();
  if (fetches && state.model_bytes > 0 && state.status != name_of(RunStatus::failed))
    remote::fetch_model(mirror.run(), link_);
  return summary;
}

ExitStatus HostWatch::end_without_result(const remote::Mirror& mirror, const Findings& found, ExitStatus exit_status) {
  const HostLink& state = mirror.state();
  const std::string run = mirror.run().path();
  console_.clear();
  console_.show(found);
  if (arguments_.json) {
    std::cout << to_text({{"run", run}, {"host", state.host}, {"status", state.status}, {"findings", found}}, 2)
              << '\n';
  } else {
    std::cout << printable("Run " + state.status + " on " + state.host + ": " + run) << '\n';
  }
  return exit_status;
}

ExitStatus HostWatch::show(remote::Mirror& mirror, Interrupt interrupt, bool fetches) {
  const RunFolder& run = mirror.run();
  if (interrupt == Interrupt::stops_run) run_to_stop_ = run;
  if (!events_) events_.emplace(run.events());
  const auto is_being_checked = [&] {
    return !mirror.state().connected || (!mirror.checking().is_null() && mirror.state().job.is_null());
  };
  const auto follow = [&](const RunObserver& observer) -> RunOutcome {
    Findings errors;
    Json summary;
    collect(errors, [&] {
      remote::follow(mirror, link_, [&] {
        show_news(mirror, observer.on_event);
        return !arguments_.no_wait || is_being_checked();
      });
      if (interrupt == Interrupt::stops_run && !mirror.refusal().empty()) {
        refusal_ = mirror.refusal();
      } else if (!study_ && mirror.state().has_ended() && status_of(run) != RunStatus::interrupted) {
        summary = result_of(mirror, fetches);
      }
    });
    if (!summary.is_null() && !path_exists(run.events())) {  // It never began.
      const Findings causes = remote::findings_from_host(summary["findings"], link_.host());
      return {end_without_result(mirror, causes, exit_status_of(status_of(run))), {}};
    }
    if (!summary.is_null() || !refusal_.empty()) return {exit_status_of(status_of(run)), summary};
    console_.clear();
    if (study_ && errors.empty()) {
      if (mirror.state().has_ended()) remote::SentWork{.run = run.path(), .link = mirror.state()}.remove();
      return {print_study(*study_, arguments_), {}};
    }
    const HostLink& state = mirror.state();
    const Json args = {{"host", state.host}, {"path", run.path().string()}};
    if (errors.empty() && !state.has_ended()) return {end_without_result(mirror, {}, ExitStatus::done), {}};
    if (errors.empty()) return {end_without_result(mirror, {findings::run_interrupted()}, ExitStatus::failed), {}};
    if (!is_leaving_ && interrupt == Interrupt::leaves) throw Failure(errors);
    if (is_leaving_) errors.clear();
    if (!state.has_ended()) errors.push_back(findings::run_left_going(args));
    if (state.has_ended() && fetches) errors.push_back(findings::model_not_fetched(args));
    return {end_without_result(mirror, errors, is_leaving_ ? ExitStatus::stopped : ExitStatus::failed), {}};
  };
  return display_run(run, arguments_, console_, follow);
}

}  // namespace fettle::cli
