// The commands that deal with the large libraries which Fettle does not carry.

#include <unistd.h>

#include <iostream>

#include "app/cli/commands.h"
#include "core/base/environment.h"
#include "core/base/process.h"
#include "core/base/runtime.h"
#include "core/base/text.h"
#include "core/devices/build_choice.h"
#include "core/workers/findings.h"
#include "core/workers/local_worker.h"

namespace fettle::cli {
namespace {

using SetupStep = std::vector<std::string>;

/// pip keeps its downloads in this folder, and not in /tmp, which is small on many servers.
class Downloads {
 public:
  explicit Downloads(uint64_t total) : total_(total) { make_folder(folder_); }
  Downloads(const Downloads&) = delete;
  Downloads& operator=(const Downloads&) = delete;
  ~Downloads() {
    std::error_code absent;
    fs::remove_all(folder_, absent);
  }

  bool run_to_end(const SetupStep& command, const fs::path& log, const OnProgress& on_progress) {
    ChildProcess process(command, {"TMPDIR=" + folder_.string()}, log);
    for (; !process.poll_exit(); sleep_seconds(0.1)) {
      done_ = std::clamp(bytes_here(), done_, total_);
      on_progress({Progress::Activity::downloading, "LibTorch", done_, total_});
    }
    return process.poll_exit()->succeeded();
  }

 private:
  uint64_t bytes_here() const {
    uint64_t bytes = 0;
    std::error_code gone;
    for (fs::recursive_directory_iterator file(folder_, gone); file != fs::end(file); file.increment(gone)) {
      if (const uint64_t size = file->file_size(gone); !gone) bytes += size;
    }
    return bytes;
  }

  fs::path folder_ = runtime_environment().string() + ".downloads-" + std::to_string(::getpid());
  uint64_t total_;
  uint64_t done_ = 0;
};

fs::path runtime_python() { return runtime_environment() / "bin" / "python"; }

SetupStep pip_install(const SetupStep& wanted) {
  SetupStep command = {runtime_python(), "-m", "pip", "install", "--no-cache-dir"};
  command.insert(command.end(), wanted.begin(), wanted.end());
  if (const auto index = environment("FETTLE_TORCH_INDEX"))
    command.insert(command.end(), {"--extra-index-url", *index});
  return command;
}

std::vector<SetupStep> commands_to_fetch(const TorchBuild& build) {
  if (build.from_conda) {
    const fs::path files = sibling_program("../share/fettle/setup");
    return {pip_install({"--requirement", files / "conda.txt"}),
            {runtime_python(), files / "conda_install.py", files / (build.name + ".txt"), folder_name(build),
             build.version}};
  }
  // The usual index has the first build, under the version alone.
  const bool usual = build.version == known_builds().front().version;
  return {pip_install({"torch==" + (usual ? build.version.substr(0, build.version.find('+')) : build.version)})};
}

void fetch_what_is_missing(const TorchBuild& build, bool with_libtorch, Console& console) {
  const fs::path folder = runtime_environment();
  const std::string disk = format_fixed(build.disk_gb, 1);
  std::vector<SetupStep> commands;
  const bool lacks_libtorch = with_libtorch && !find_torch(build);
  if (lacks_libtorch) {
    console.say("Fetching LibTorch " + build.version + " into " + folder.string() + ": " +
                format_fixed(build.download_gb, 1) + " GB to download, " + disk +
                " GB on disk. Unpacking it then takes a few minutes.");
    commands = commands_to_fetch(build);
  }
  if (!find_arrow()) {
    console.say("Fetching Apache Arrow into " + folder.string());
    commands.push_back(pip_install({needed_arrow_wheel()}));
  }
  if (commands.empty()) return;
  make_folder(folder);
  commands.insert(commands.begin(), {"/usr/bin/env", "python3", "-m", "venv", folder});
  const fs::path log = folder.string() + ".log";
  // conda's downloads lie elsewhere, and cannot be counted.
  Downloads downloads(lacks_libtorch && !build.from_conda ? static_cast<uint64_t>(build.download_gb * (1 << 30)) : 0);
  for (const SetupStep& command : commands) {
    if (!downloads.run_to_end(command, log, console.on_progress()))
      fail(findings::setup_failed({{"log", log.string()}, {"disk", disk}}));
  }
}

}  // namespace

ExitStatus setup(const Arguments& arguments, Console& console) {
  hold_stop_signals();
  const TorchBuild build = build_to_install();
  const bool with_libtorch = built_with_worker() && !arguments.hosts.without_libtorch;
  if (Findings errors; !collect(errors, [&] { fetch_what_is_missing(build, with_libtorch, console); }))
    return report_failure(errors, arguments, console);
  console.clear();
  if (!with_libtorch) {
    const Json result = {{"runtime", find_arrow().value_or("").parent_path().string()},
                         {"libtorch", nullptr},
                         {"findings", Json::array()}};
    std::cout << (arguments.json ? to_text(result, 2) : printable(fill_in("Apache Arrow is in {runtime}", result)))
              << '\n';
    return ExitStatus::done;
  }
  const Json result = {
      {"runtime", require_runtime().parent_path().string()}, {"libtorch", build.version}, {"findings", Json::array()}};
  std::cout << (arguments.json ? to_text(result, 2) : printable(fill_in("LibTorch {libtorch} is in {runtime}", result)))
            << '\n';
  return ExitStatus::done;
}

ExitStatus selftest(const Arguments& arguments, Console& /*console*/) {
  const std::string worker = build_in_use().worker;
  ::setenv("LD_LIBRARY_PATH", worker_library_path().c_str(), 1);
  ::execl(worker.c_str(), worker.c_str(), "selftest", arguments.target.c_str(), nullptr);
  fail(findings::program_missing({{"path", worker}, {"reason", std::generic_category().message(errno)}}));
}

}  // namespace fettle::cli
