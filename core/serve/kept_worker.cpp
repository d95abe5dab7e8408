#include "core/serve/kept_worker.h"

#include <algorithm>

#include "core/serve/findings.h"

namespace fettle::serving {

void KeptWorker::start(WorkerDuties& duties, const std::function<void()>& on_wait) {
  thread_ = std::thread([this, &duties] { keep(duties); });
  std::unique_lock lock(mutex_);
  while (state_ == State::starting) {
    if (!first_failure_.empty()) throw Failure(first_failure_);
    on_wait();
    changed_.wait_for(lock, std::chrono::milliseconds(50));
  }
}

void KeptWorker::stop() {
  {
    const std::scoped_lock lock(mutex_);
    is_stopping_ = true;
  }
  changed_.notify_all();
  if (thread_.joinable()) thread_.join();
}

void KeptWorker::mark_loaded() {
  metrics_.worker_up = 1;
  state_ = State::loaded;
  changed_.notify_all();
}

void KeptWorker::report(const Findings& findings) const { std::ranges::for_each(findings, report_); }

void KeptWorker::require_available() const {
  if (state_ == State::broken) fail(findings::model_unavailable());
}

void KeptWorker::keep(WorkerDuties& duties) {
  while (!is_stopping_) {
    try {
      return duties.work();
    } catch (const std::exception& error) {
      if (is_stopping_ || !recover(duties, findings_of(error))) return;
    }
  }
}

bool KeptWorker::recover(WorkerDuties& duties, const Findings& causes) {
  std::unique_lock lock(mutex_);
  if (state_ == State::starting) {
    first_failure_ = causes;
    return false;
  }
  const bool was_loaded = is_loaded();
  state_ = was_loaded ? State::restarting : State::broken;
  metrics_.worker_up = 0;
  ++metrics_.worker_restarts;
  report_(findings::worker_restarted({{"detail", causes[0].message}}));
  duties.retry(findings::model_failed({{"detail", causes[0].message}}));
  if (!was_loaded) duties.give_up(findings::model_unavailable());
  pause_seconds_ = was_loaded ? 0 : std::clamp(2 * pause_seconds_, 1.0, 60.0);
  changed_.wait_for(lock, std::chrono::duration<double>(pause_seconds_), [this] { return is_stopping_.load(); });
  return true;
}

}  // namespace fettle::serving
