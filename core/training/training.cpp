#include "core/training/training.h"

#include "core/artifacts/artifacts.h"
#include "core/base/environment.h"
#include "core/learner/head_first.h"
#include "core/metrics/scores.h"
#include "core/preflight/environment_checks.h"
#include "core/runs/findings.h"
#include "core/training/answered_rows.h"
#include "core/training/findings.h"
#include "core/training/format_1.h"
#include "core/training/resume_point.h"
#include "core/training/resumption.h"
#include "core/training/run_recorder.h"
#include "core/training/test_scoring.h"
#include "core/training/untuned_search.h"
#include "core/training/watched_prompts.h"

namespace fettle {
namespace {

Descriptor lock(const RunFolder& run) {
  std::optional<Descriptor> held = run.try_lock();
  if (!held) fail(findings::run_in_use({{"path", run.path().string()}}));
  return std::move(*held);
}

Descriptor claim_new_folder(const RunFolder& run) {
  make_folder(run.path());
  Descriptor held = lock(run);
  check_new_folder(run);  // Another run may have come and gone meanwhile.
  return held;
}

/// Rank 0 hears of every rank's device before it plans. What is wrong here is reported without that wait.
void meet_peers(const RunFolder& run, const Config& config, Launch& launch, std::optional<RemoteRanks>& remote_ranks) {
  throw_if_errors(check_connections(launch.hardware(config), /*on_one_machine=*/false));
  launch.peers = remote_ranks.emplace(run, launch, config).meet();
}

PreflightResult prepare(const Config& config, const RunFolder& run, const std::optional<Launch>& launch,
                        const RunObserver& observer, TokenizerRules rules = TokenizerRules::transformers) {
  PreflightResult checked = preflight_in(run, config, launch, observer.on_progress, rules);
  throw_if_errors(checked.findings);
  return checked;
}

void init_run_folder(const RunFolder& run, const Origin& origin, const PreflightResult& checked, const Job& job) {
  // The run keeps the edits as they are now, so that later ones do not stand in the way of resuming it.
  checked.resolved.save_with_edits(run.config(), /*with_defaults=*/true);
  origin.save(run);
  fs::remove(run.summary());
  fs::remove_all(run.job());
  for (const fs::path& folder : {run.job(), run.logs(), run.checkpoints()}) make_folder(folder);
  link_or_copy(checked.tokens, Job::tokens_file(run));
  job.save(run);
}

/// Starts the workers, and again from the last checkpoint as often as the config allows.
Ending supervise_with_restarts(const RunFolder& run, const PreflightResult& checked, Job job,
                               const WatchedPrompts& watched, std::optional<RemoteRanks>& remote_ranks,
                               RunRecorder& recorder) {
  const OnEvent record = [&](const Json& event) { recorder.record(event); };
  if (Ending early; !collect(early.errors, [&] { mine_hard_negatives(run, checked, job, remote_ranks, record); }))
    return early;
  for (int64_t left = remote_ranks ? 0 : job.spec.hardware.restarts;; --left) {
    Ending ending =
        supervise(run, job, remote_ranks, [&](const Json& event) { recorder.record(watched.in_words(event)); });
    // What a worker finds itself, such as a full disk or a loss that is not a number, would only happen again.
    const bool by_accident = !ending.errors.empty() && ending.errors[0].args.contains("rank");
    if (left <= 0 || !by_accident || pending_stop_signal() != 0 || path_exists(run.stop_request())) return ending;
    const bool ready = collect(ending.errors, [&] {
      Findings skipped;
      job.resume_step = choose_resume_step(run, checked, skipped);
      for (const Finding& finding : skipped) recorder.record(EventLog::make("finding", finding));
      std::error_code absent;
      fs::remove(run.job() / "store", absent);
      job.save(run);
      recorder.record(EventLog::make(
          "finding", findings::run_restarted({{"step", job.resume_step}, {"cause", ending.errors[0].message}})));
    });
    if (!ready) return ending;
  }
}

RunOutcome execute_run(const RunFolder& run, const Origin& origin, const PreflightResult& checked,
                       const std::optional<FittedStart>& start, std::optional<RemoteRanks>& remote_ranks,
                       const RunObserver& observer) {
  const WatchedPrompts watched(checked);
  Job job = checked.job;
  job.samples = watched.requests();
  init_run_folder(run, origin, checked, job);
  if (start) start->save(run, checked);
  RunRecorder recorder(run, checked, observer.on_event);
  for (const Finding& finding : checked.findings) recorder.record(EventLog::make("finding", finding));
  observer.on_checked(run, checked);

  Ending ending = supervise_with_restarts(run, checked, std::move(job), watched, remote_ranks, recorder);
  Json results = Json::object();
  try {
    fs::remove(run.stop_request());
    if (ending.status != RunStatus::failed) {
      const TrainResult& result = ending.workers[0].result.value();
      results = write_results(run, checked, result.kept);
      results.update({{"best_step", result.best_step}, {"stopped_early", result.stopped_early}});
      const OnEvent record = [&](const Json& event) { recorder.record(event); };
      for (const Finding& caveat : Scores::in(results, Scores::Keys::validation).caveats())
        record(EventLog::make("finding", Finding(caveat).about(options::validation.key)));
      if (ending.status == RunStatus::completed && checked.dataset.test)
        score_test_file(run, checked, remote_ranks, record, results);
      if (ending.status == RunStatus::completed) answer_held_out_rows(run, checked, remote_ranks, record, results);
      if (ending.status == RunStatus::completed) score_untuned_model(run, checked, remote_ranks, record, results);
    }
    if (!remote_ranks) fs::remove_all(run.job());
  } catch (const std::exception& error) {
    ending.status = RunStatus::failed;
    append(ending.errors, findings_of(error));
  }
  Json summary = recorder.close(run, ending, results);
  if (summary["status"] != name_of(ending.status)) ending.status = RunStatus::failed;
  if (remote_ranks) remote_ranks->broadcast_exit(exit_status_of(ending.status));
  return {exit_status_of(ending.status), std::move(summary)};
}

}  // namespace

PreflightResult preflight_in(const RunFolder& run, const Config& config, const std::optional<Launch>& launch,
                             const OnProgress& on_progress, TokenizerRules rules) {
  const auto get_hardware = [&] {
    Hardware hardware = launch ? launch->hardware(config) : find_hardware(config);
    Findings environment_findings = check_connections(hardware, !launch);
    collect(environment_findings, require_runtime);
    throw_if_errors(environment_findings);
    return hardware;
  };
  PreflightResult checked = preflight(config, get_hardware, on_progress, {}, rules);
  append(checked.findings, check_connections(checked.hardware, !launch));  // Of the devices that were chosen.
  if (launch) append(checked.findings, launch->check_devices(config));
  append(checked.findings, check_disk(checked, run.path()));
  return checked;
}

RunOutcome start_run(const RunRequest& request, const RunFolder& run, const RunObserver& observer) {
  Config config = request.config;
  config.apply_overrides(request.assigned, fs::current_path());
  stop_with_torchrun();
  std::optional<Launch> launch = Launch::from_environment();
  if (launch && launch->rank != 0) return {follow(run, *launch, config), {}};

  check_new_folder(run);
  Descriptor held;
  std::optional<RemoteRanks> remote_ranks;
  if (launch && launch->workers > 1) {
    held = claim_new_folder(run);
    meet_peers(run, config, *launch, remote_ranks);
  }
  PreflightResult checked = prepare(config, run, launch, observer);
  checked.job.stop_step = step_at_share(request.stop_at, checked.job.total_steps());
  const auto start = FittedStart::of(checked, checked.job, observer.on_progress);
  if (!held) held = claim_new_folder(run);
  write_json(run.request(), request.config.to_json());
  return execute_run(run, origin_of(run, request.config, checked, fs::absolute(request.file)), checked, start,
                     remote_ranks, observer);
}

RunOutcome resume_run(const RunFolder& run, const std::vector<std::string>& overrides,
                      const std::vector<std::string>& assigned, const RunObserver& observer, double stop_at) {
  stop_with_torchrun();
  std::optional<Launch> launch = Launch::from_environment();
  if (run.is_run() && status_of(run) == RunStatus::completed) return {ExitStatus::done, read_json(run.summary())};
  Resumption resumption(run, overrides, assigned, launch);
  if (launch && launch->rank != 0) return {follow(run, *launch, resumption.requested), {}};

  const bool interrupted = status_of(run) == RunStatus::interrupted;
  const Descriptor held = lock(run);
  fs::remove(run.stop_request());
  std::optional<RemoteRanks> remote_ranks;
  if (launch && launch->workers > 1) {
    meet_peers(run, resumption.requested, *launch, remote_ranks);
    resumption = Resumption(run, overrides, assigned, launch);  // Earlier choices stand only if every card is the same.
  }
  const bool file_alone = resumption.origin.format == 1 || resumption.origin.tokenizer_file_alone;
  PreflightResult checked = prepare(resumption.config, run, launch, observer,
                                    file_alone ? TokenizerRules::file_alone : TokenizerRules::transformers);
  if (interrupted) checked.findings.push_back(findings::run_interrupted());
  Origin origin = origin_of(run, resumption.requested, checked, resumption.origin.config);
  origin.tokenizer_file_alone = file_alone;
  const bool names_inputs =
      std::ranges::any_of(overrides, [](const std::string& text) { return !text.starts_with("hardware"); });
  if (names_inputs || !run.checkpoint_steps().empty()) resumption.require_same_inputs(checked, origin);
  checked.job.resume_step = choose_resume_step(run, checked, checked.findings);
  checked.job.stop_step = step_at_share(stop_at, checked.job.total_steps());
  if (!path_exists(run.request())) write_json(run.request(), format_1::inferred_request(run).to_json());
  return execute_run(run, origin, checked, FittedStart::of(checked, checked.job, observer.on_progress), remote_ranks,
                     observer);
}

void request_stop(const RunFolder& run) {
  if (!run.is_run()) fail(findings::not_a_run({{"path", run.path().string()}}));
  if (const RunStatus status = status_of(run); status != RunStatus::running)
    fail(findings::run_not_live({{"path", run.path().string()}, {"status", name_of(status)}}));
  write_file(run.stop_request(), "");
}

}  // namespace fettle
