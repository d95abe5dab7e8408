#include "core/workers/local_worker.h"

#include <csignal>

#include "core/base/environment.h"
#include "core/base/text.h"
#include "core/devices/build_choice.h"
#include "core/workers/findings.h"

namespace fettle {
namespace {

/// Workers share the cores, and OMP_NUM_THREADS is each one's share where the user or the launcher has set it.
int threads_for(const WorkerLaunch& launch) {
  const int64_t given = parse_integer(environment("OMP_NUM_THREADS").value_or("")).value_or(0);
  return given > 0 && given <= 4096 ? static_cast<int>(given) : std::max(usable_cores() / launch.workers_on_machine, 1);
}

std::vector<std::string> command_for(const WorkerLaunch& launch) {
  std::vector<std::string> command = {build_in_use().worker};
  command.insert(command.end(), launch.arguments.begin(), launch.arguments.end());
  return command;
}

std::vector<std::string> variables_for(const WorkerLaunch& launch, int threads) {
  std::vector<std::string> variables = launch.variables;
  variables.push_back("OMP_NUM_THREADS=" + std::to_string(threads));
  variables.push_back("LD_LIBRARY_PATH=" + worker_library_path());
  variables.push_back("MKL_NUM_THREADS=" + std::to_string(threads));
  return variables;
}

/// For a worker that ended before it could report, such as one whose libraries are missing.
std::string last_line_of(const fs::path& log) {
  const MappedFile file(log);
  const std::string_view text = trim(file.bytes());
  return excerpt(text.substr(text.rfind('\n') + 1), 300);
}

}  // namespace

fs::path require_runtime() {
  if (!built_with_worker()) fail(findings::worker_not_built());
  const TorchBuild build = build_in_use();
  const std::optional<fs::path> found = find_torch(build);
  if (!found)
    fail(findings::runtime_missing({{"version", build.version}, {"download", format_fixed(build.download_gb, 1)}}));
  return *found;
}

std::string worker_library_path() {
  const fs::path torch = require_runtime();
  // LibTorch's own libraries find the rest of NVIDIA's.
  std::vector<std::string> folders = {torch / "lib"};
  for (const char* folder : {"nvidia/cu13/lib", "nvidia/cuda_runtime/lib", "nvidia/cublas/lib"})
    folders.push_back(torch.parent_path() / folder);
  if (path_exists(carried_libraries())) folders.push_back(carried_libraries());
  if (const auto own = environment("LD_LIBRARY_PATH")) folders.push_back(*own);
  return join(folders, ":");
}

WorkerLaunch launch_locally(const RunFolder& run, const std::vector<std::string>& devices, int rank) {
  const int workers = static_cast<int>(devices.size());
  return {rank,
          devices[rank],
          to_arguments(TrainCommand{run.path(), devices[rank], rank, workers, run.job() / "store"}),
          {"GLOO_SOCKET_IFNAME=lo", "NCCL_SOCKET_IFNAME=lo"},
          workers,
          run.worker_log(rank)};
}

LocalWorker::LocalWorker(const WorkerLaunch& launch)
    : log_start_(path_exists(launch.log) ? fs::file_size(launch.log) : 0),
      threads_(threads_for(launch)),
      process_(command_for(launch), variables_for(launch, threads_), launch.log),
      sampler_(process_.pid(), threads_),
      status_{launch.rank, launch.device, describe_host().processor, process_.pid(), launch.log, log_start_} {
  if (launch.device == "cpu") return;
  for (const Gpu& gpu : visible_gpus()) {
    if (gpu.device != launch.device) continue;
    gpu_uuid_ = gpu.uuid;
    status_.name = gpu.name;
  }
}

std::vector<WorkerMessage> LocalWorker::poll() {
  const std::optional<ProcessExit> exit = process_.poll_exit();  // First, so that no last word is missed.
  std::vector<WorkerMessage> others;
  for (const std::string& line : process_.read_messages()) {
    std::optional<WorkerMessage> message = decode_message(line);
    if (!message) continue;
    if (const auto* heartbeat = std::get_if<HeartbeatMessage>(&*message)) {
      status_.phase = heartbeat->phase;
      status_.progress = heartbeat->progress;
      status_.waited_seconds = heartbeat->waited_seconds;
      ++status_.heartbeats;
    } else if (const auto* result = std::get_if<TrainResult>(&*message)) {
      status_.result = *result;
    } else if (const auto* error = std::get_if<WorkerError>(&*message)) {
      status_.error = *error;
    } else {
      others.push_back(std::move(*message));
    }
  }
  if (exit && !std::exchange(status_.exited, true)) {
    status_.exit_status = exit->status;
    status_.signal = exit->signal;
    if (exit->status != 0 && !status_.error)
      status_.error =
          WorkerError{status_.phase, "exit status " + std::to_string(exit->status) + ". " + last_line_of(status_.log)};
  }
  return others;
}

void LocalWorker::read_device() {
  status_.reading = status_.device == "cpu" ? sampler_.read() : read_gpu(gpu_uuid_);
  // Heartbeats come five times a second, so a shorter interval would be mostly noise.
  if (const double elapsed = steady_seconds() - waiting_since_; elapsed > 0.9) {
    waiting_ = std::min(100.0, 100 * (status_.waited_seconds - waited_before_) / elapsed);
    waited_before_ = status_.waited_seconds;
    waiting_since_ += elapsed;
  }
  if (status_.waited_seconds > 0) status_.reading["waiting"] = std::llround(waiting_);
}

void LocalWorker::ask_to_stop() { process_.send_signal(SIGUSR1); }

}  // namespace fettle
