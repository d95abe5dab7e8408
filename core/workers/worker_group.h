#pragma once

#include <list>

#include "core/workers/local_worker.h"

namespace fettle {

/// What the owner of some workers does while they run. Each may throw to end the wait.
struct Watcher {
  std::function<void(int rank, const WorkerMessage&)> on_message;
  /// Called between polls. Returning true ends the wait and leaves the workers running.
  std::function<bool()> on_poll;
  double stall_seconds = 300;
  double poll_seconds = 0.005;
  bool wakes_for_messages = false;  ///< A message of the first worker ends the pause between two polls.
};

/// The workers of one job, be it a run, an audit, a prediction or a probe. Those on this machine end with this object.
class WorkerGroup {
 public:
  /// Brings the workers on other machines up to date, and gives them.
  using Remote = std::function<std::vector<WorkerStatus>()>;

  explicit WorkerGroup(Remote remote = {}) : remote_(std::move(remote)) {}

  void start(const WorkerLaunch& launch) { local_.emplace_back(launch); }

  /// Waits until all have finished. If one fails or all stall, it throws the first cause.
  void watch(const Watcher& watcher);

  std::list<LocalWorker>& local() { return local_; }
  /// As of the last poll, by rank.
  std::vector<WorkerStatus> statuses() const;

 private:
  void poll(const Watcher& watcher);
  void pause(const Watcher& watcher) const;
  [[noreturn]] void fail_with_cause(const Watcher& watcher);

  std::list<LocalWorker> local_;
  Remote remote_;
  std::vector<WorkerStatus> remote_statuses_;
};

}  // namespace fettle
