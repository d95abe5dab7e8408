#include "core/workers/worker_group.h"

#include "core/base/environment.h"
#include "core/workers/diagnosis.h"
#include "core/workers/findings.h"

namespace fettle {

std::vector<WorkerStatus> WorkerGroup::statuses() const {
  std::vector<WorkerStatus> all;
  for (const LocalWorker& worker : local_) all.push_back(worker.status());
  all.insert(all.end(), remote_statuses_.begin(), remote_statuses_.end());
  return all;
}

void WorkerGroup::watch(const Watcher& watcher) {
  for (StallWatch stalls(watcher.stall_seconds);; pause(watcher)) {
    poll(watcher);
    const std::vector<WorkerStatus> all = statuses();
    if (std::ranges::any_of(all, &WorkerStatus::failed)) fail_with_cause(watcher);
    if (std::ranges::all_of(all, &WorkerStatus::finished)) return;
    if (const auto stall = stalls.look_at(all, steady_seconds())) fail(*stall);
    if (watcher.on_poll()) return;
  }
}

void WorkerGroup::poll(const Watcher& watcher) {
  for (LocalWorker& worker : local_) {
    for (const WorkerMessage& message : worker.poll()) watcher.on_message(worker.status().rank, message);
  }
  if (remote_) remote_statuses_ = remote_();
}

void WorkerGroup::pause(const Watcher& watcher) const {
  if (watcher.wakes_for_messages) return local_.front().await_message(watcher.poll_seconds);
  sleep_seconds(watcher.poll_seconds);
}

void WorkerGroup::fail_with_cause(const Watcher& watcher) {
  // The first failure to be seen may only follow from one whose report is still on its way.
  for (const double until = steady_seconds() + (remote_ ? 1.5 : 0.3); steady_seconds() < until;
       sleep_seconds(watcher.poll_seconds))
    poll(watcher);
  const auto gave_up = [](const WorkerStatus& worker) { return worker.exit_status == abandoned_status; };
  if (std::ranges::any_of(statuses(), gave_up))
    fail(findings::supervisor_frozen({{"seconds", std::llround(watcher.stall_seconds)}}));
  throw Failure(root_cause(statuses()));
}

}  // namespace fettle
