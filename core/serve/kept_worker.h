#pragma once

#include <condition_variable>
#include <functional>
#include <thread>

#include "core/base/finding.h"
#include "core/serve/server_metrics.h"

namespace fettle::serving {

/// The work on the thread of a `KeptWorker`.
class WorkerDuties {
 public:
  virtual ~WorkerDuties() = default;

  /// Starts a worker, calls `mark_loaded`, and answers until `is_stopping`. Throws if the worker fails.
  virtual void work() = 0;
  /// After such a failure. What was under way is tried once more, and then gets `error`.
  virtual void retry(const Finding& error) = 0;
  /// After a worker has failed to load the model: everything that waits gets `error`.
  virtual void give_up(const Finding& error) = 0;
};

/// A thread that keeps a worker running. A worker dies with the thread that started it, so this one starts them all.
class KeptWorker {
 public:
  using Report = std::function<void(const Finding&)>;

  /// It refers to `metrics`. `report` tells the server's user.
  KeptWorker(ServerMetrics& metrics, Report report) : metrics_(metrics), report_(std::move(report)) {}

  /// Returns once the model is loaded. Throws if that fails, or if `on_wait` does. `duties` must live until `stop`.
  /// No later worker is started on other weights than are now in the folder `model`.
  void start(WorkerDuties& duties, const fs::path& model, const std::function<void()>& on_wait);
  void stop();

  void mark_loaded();
  void report(const Findings& findings) const;
  bool is_stopping() const { return is_stopping_; }
  bool is_loaded() const { return state_ == State::loaded; }
  /// Throws while the model cannot be loaded. A request waits for a restart that may still succeed.
  void require_available() const;

 private:
  enum class State { starting, loaded, restarting, broken };

  void keep(WorkerDuties& duties, const fs::path& model);
  /// False if it was the first worker, and never ran.
  bool recover(WorkerDuties& duties, const Findings& causes);

  ServerMetrics& metrics_;
  Report report_;
  std::atomic<State> state_ = State::starting;
  std::atomic<bool> is_stopping_ = false;
  std::mutex mutex_;
  std::condition_variable changed_;
  Findings first_failure_;
  double pause_seconds_ = 0;
  std::thread thread_;
};

}  // namespace fettle::serving
