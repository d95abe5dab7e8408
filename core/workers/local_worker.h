#pragma once

#include "core/base/environment.h"
#include "core/base/process.h"
#include "core/devices/host.h"
#include "core/runs/run_folder.h"
#include "core/workers/protocol/commands.h"
#include "core/workers/worker_status.h"

namespace fettle {

struct WorkerLaunch {
  int rank;
  std::string device;
  std::vector<std::string> arguments;  ///< From `to_arguments`.
  std::vector<std::string> variables;
  int workers_on_machine;
  fs::path log;
};

/// Workers on one machine meet through a file and talk over loopback, so they need no port and no host name.
WorkerLaunch launch_locally(const RunFolder& run, const std::vector<std::string>& devices, int rank);

/// The folder of the LibTorch in use, or a finding that says how to get it.
fs::path require_runtime();
/// An installed worker has no path to LibTorch built in.
std::string worker_library_path();

/// A `fettle-worker` process on this machine. It is killed when this object goes.
class LocalWorker {
 public:
  explicit LocalWorker(const WorkerLaunch& launch);

  /// Brings the status up to date, and returns the messages that are not about the status.
  std::vector<WorkerMessage> poll();
  void await_message(double seconds) const { process_.await_message(seconds); }
  void read_device();
  /// The workers agree on a step, save a checkpoint there, and finish.
  void ask_to_stop();

  const WorkerStatus& status() const { return status_; }

 private:
  uint64_t log_start_;
  int threads_;
  ChildProcess process_;
  ProcessSampler sampler_;
  std::string gpu_uuid_;
  WorkerStatus status_;
  double waiting_since_ = steady_seconds();
  double waited_before_ = 0;
  double waiting_ = 0;  ///< Percent of the time.
};

}  // namespace fettle
