#include "core/serve/kept_worker.h"

#include <algorithm>

#include "core/serve/findings.h"

namespace fettle::serving {
namespace {

using WeightTimes = std::map<fs::path, fs::file_time_type>;

WeightTimes weight_times_in(const fs::path& model) {
  WeightTimes times;
  for (const fs::directory_entry& file : fs::directory_iterator(model)) {
    if (file.path().extension() == ".safetensors" || file.path().extension() == ".bin")
      times[file.path()] = file.last_write_time();
  }
  return times;
}

}  // namespace

void KeptWorker::start(WorkerDuties& duties, const fs::path& model, const std::function<void()>& on_wait) {
  thread_ = std::thread([this, &duties, model] { keep(duties, model); });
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

void KeptWorker::keep(WorkerDuties& duties, const fs::path& model) {
  for (WeightTimes first; !is_stopping_;) {
    try {
      if (state_ == State::starting) first = weight_times_in(model);
      if (weight_times_in(model) != first) fail(findings::served_model_replaced({{"path", model.string()}}));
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
  report(was_loaded ? Findings{findings::worker_restarted({{"detail", causes[0].message}})} : causes);
  duties.retry(findings::model_failed({{"detail", causes[0].message}}));
  if (!was_loaded) duties.give_up(findings::model_unavailable());
  pause_seconds_ = was_loaded ? 0 : std::clamp(2 * pause_seconds_, 1.0, 60.0);
  changed_.wait_for(lock, std::chrono::duration<double>(pause_seconds_), [this] { return is_stopping_.load(); });
  return true;
}

}  // namespace fettle::serving
