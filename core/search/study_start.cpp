#include "core/search/study_start.h"

#include "core/base/environment.h"
#include "core/preflight/environment_checks.h"
#include "core/search/findings.h"
#include "core/training/queue.h"
#include "core/training/training.h"

namespace fettle {
namespace {

void enter_in_queue(const Study& study) {
  make_folder(queue_folder());
  write_file(study.queue_entry(), study.folder.string());
}

fs::path asked_file(const Study& study) { return study.folder / "asked.json"; }

}  // namespace

NewStudy::NewStudy(const char* kind, Config config, const fs::path& folder) : request(std::move(config)) {
  throw_if_errors(request.missing_options());
  request.set_default(options::split_seed, request[options::seed]);
  study.kind = kind;
  study.folder = RunFolder(folder).path();
  study.data = request[options::train];
  study.edits = request.find(options::edits).value_or("");
  study.model = request[options::model_name];
  // Sharding that the user has asked for needs every device.
  study.side_by_side = request.find(options::sharding).value_or("none") == "none";
}

std::optional<Study> NewStudy::take_up_earlier(const Json& asked) {
  asked_ = {{"kind", study.kind}, {"config", request.to_json()}, {"arguments", asked}};
  if (request.has(options::edits)) asked_["edits"] = read_json(request[options::edits]);
  if (!Study::lies_in(study.folder)) {
    check_new_folder(RunFolder(study.folder));
    return std::nullopt;
  }
  if (!path_exists(asked_file(study)) || to_text(read_json(asked_file(study))) != to_text(asked_))
    fail(findings::study_folder_taken({{"path", study.folder.string()}}));
  return resume_study(study.folder);
}

PreflightResult NewStudy::check(const Trial& trial, const OnProgress& on_progress) {
  const Config config = with_settings(request, trial.settings);
  const std::vector<std::string> devices = find_hardware(config).devices;
  const auto check_with = [&](const Config& own) {
    return preflight_in(study.run_of(trial), own, std::nullopt, on_progress);
  };
  std::optional<PreflightResult> checked;
  if (study.side_by_side) {
    Config alone = config;
    alone.set(options::worker_devices, devices.at(0));
    checked.emplace(check_with(alone));
    study.side_by_side = !has_errors(checked->findings) || devices.size() == 1;
  }
  if (!study.side_by_side) {
    checked.emplace(check_with(config));
    if (const auto& needed = checked->job.spec.hardware.devices; needed.size() > all_devices_.size())
      all_devices_ = needed;
  }
  throw_if_errors(checked->findings);
  study.parallel_runs = study.side_by_side ? std::ssize(devices) : 1;
  if (study.metric.empty()) {
    study.metric = checked->job.spec.training.best_metric;
    append(study.findings, checked->findings);
  }
  return std::move(*checked);
}

Study NewStudy::enqueue() {
  if (!study.side_by_side) request.set(options::worker_devices, all_devices_);
  study.batch = new_queue_batch();
  study.started = unix_seconds();
  check_new_folder(RunFolder(study.folder));  // The checks may have taken minutes.
  make_folder(study.folder);
  request.save_with_edits(study.request());
  write_json(asked_file(study), asked_);
  study.save();
  enter_in_queue(study);
  return study;
}

Study resume_study(const fs::path& folder) {
  Study study = Study::load(folder);
  const RunStatus status = study.status();
  if (status == RunStatus::running || status == RunStatus::completed) return study;
  for (Trial& trial : study.trials) {
    if (trial.is_pending() || (status == RunStatus::failed && trial.state == Trial::State::failed)) {
      trial.state = Trial::State::waiting;
      trial.errors.clear();
    }
  }
  std::erase_if(study.findings, [](const Finding& finding) { return finding.severity == Severity::error; });
  study.ending = Study::Ending::none;
  study.is_over = false;
  study.batch = new_queue_batch();
  fs::remove(study.stop_request());
  study.save();
  enter_in_queue(study);
  return study;
}

}  // namespace fettle
