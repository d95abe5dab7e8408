#include "core/training/supervisor.h"

#include "core/base/environment.h"
#include "core/workers/diagnosis.h"
#include "core/workers/worker_group.h"

namespace fettle {
namespace {

constexpr double poll_seconds = 0.02;
constexpr double reading_seconds = 1;

/// What a run adds to watching workers: its events, device readings, and requests to stop.
class Supervisor {
 public:
  Supervisor(const RunFolder& run, const Job& job, std::optional<RemoteRanks>& remote_ranks, const OnEvent& on_event)
      : run_(run), job_(job), remote_ranks_(remote_ranks), on_event_(on_event), group_(remote_workers()) {}

  void start() {
    const std::vector<std::string>& devices = job_.spec.hardware.devices;
    if (remote_ranks_) {
      group_.start(remote_ranks_->start_workers(devices[0]));
    } else {
      for (int rank = 0; rank < std::ssize(devices); ++rank) group_.start(launch_locally(run_, devices, rank));
    }
    std::vector<WorkerStatus> started = group_.statuses();
    if (remote_ranks_) std::ranges::copy(remote_ranks_->workers(), std::back_inserter(started));
    Json workers = Json::array();
    for (const WorkerStatus& worker : started)
      workers.push_back({{"rank", worker.rank}, {"device", worker.device}, {"pid", worker.pid}, {"name", worker.name}});
    on_event_(EventLog::make("start", {{"format", run_format},
                                       {"total_steps", job_.total_steps()},
                                       {"validation_rows", job_.validation.size()},
                                       {"resumed_from", job_.resume_step},
                                       {"workers", workers}}));
  }

  /// Throws the cause if the run fails.
  RunStatus watch() {
    const auto on_message = [this](int /*rank*/, const WorkerMessage& message) {
      if (const auto* own = std::get_if<EventMessage>(&message)) on_event_(own->event);
    };
    const auto on_poll = [this] {
      pass_on_stop();
      if (steady_seconds() - last_reading_ >= reading_seconds) report_devices();
      return false;
    };
    group_.watch({on_message, on_poll, job_.spec.hardware.stall_seconds, poll_seconds});
    const std::vector<WorkerStatus> workers = statuses();
    if (!workers[0].result.value().stopped) return RunStatus::completed;
    const auto was_signalled = [](const WorkerStatus& worker) {
      return worker.result && worker.result->stop_signal != 0;
    };
    const bool at_stop_step = job_.stop_step > 0 && std::ranges::none_of(workers, was_signalled);
    if (!stop_wanted() && !at_stop_step) fail(stopped_from_outside(workers));
    return RunStatus::stopped;
  }

  std::vector<WorkerStatus> statuses() const { return group_.statuses(); }

 private:
  WorkerGroup::Remote remote_workers() {
    if (!remote_ranks_) return {};
    return [this] {
      remote_ranks_->exchange();
      return remote_ranks_->workers();
    };
  }

  bool stop_wanted() const {
    return stopping_ || pending_stop_signal() != 0 || path_exists(run_.stop_request()) ||
           (remote_ranks_ && remote_ranks_->wants_stop());
  }

  void pass_on_stop() {
    if (stopping_ || !stop_wanted()) return;
    stopping_ = true;
    on_event_(EventLog::make("stopping", Json::object()));
    group_.local().front().ask_to_stop();
  }

  void report_devices() {
    last_reading_ = steady_seconds();
    for (LocalWorker& worker : group_.local()) worker.read_device();
    Json devices = Json::array();
    for (const WorkerStatus& worker : statuses()) {
      devices.push_back({{"rank", worker.rank}, {"device", worker.device}, {"phase", worker.phase}});
      devices.back().update(worker.reading);
    }
    on_event_(EventLog::make("devices", {{"devices", devices}}));
  }

  const RunFolder& run_;
  const Job& job_;
  std::optional<RemoteRanks>& remote_ranks_;
  const OnEvent& on_event_;
  WorkerGroup group_;
  double last_reading_ = steady_seconds();
  bool stopping_ = false;
};

}  // namespace

Ending supervise(const RunFolder& run, const Job& job, std::optional<RemoteRanks>& remote_ranks,
                 const OnEvent& on_event) {
  Supervisor supervisor(run, job, remote_ranks, on_event);
  Ending ending;
  try {
    supervisor.start();
    ending.status = supervisor.watch();
  } catch (const std::exception& error) {
    ending.errors = findings_of(error);
  }
  ending.workers = supervisor.statuses();
  return ending;
}

}  // namespace fettle
