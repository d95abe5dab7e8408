#include "core/training/queue_runner.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <csignal>
#include <list>
#include <set>

#include "core/base/environment.h"
#include "core/base/findings.h"
#include "core/base/process.h"
#include "core/devices/hardware.h"
#include "core/runs/events.h"
#include "core/runs/findings.h"
#include "core/runs/run_notes.h"
#include "core/training/queue.h"

namespace fettle {
namespace {

using DeviceList = std::vector<std::string>;

struct StartedRun {
  StartedRun(QueuedRun from, const DeviceList& devices)
      : queued(std::move(from)), run(queued.folder), devices(devices), process(command(), variables(), output()) {}

  std::vector<std::string> command() const {
    std::vector<std::string> words = {sibling_program("fettle"), "resume", run.path()};
    if (!run.is_run()) {
      words = {words[0], "train", queued.config, "--out", run.path()};
      // The request names the user's file of edits, and the run trains with them as they were when it was queued.
      if (const fs::path copy = Config::edits_beside(queued.config); path_exists(copy))
        words.insert(words.end(), {"--assign", "data.edits=" + copy.string()});
    }
    if (queued.leg) words.insert(words.end(), {"--stop-at", to_text(queued.leg->stop_at)});
    words.insert(words.end(), {"--assign", "hardware.devices=" + to_text(devices), "--json", "--progress", "json"});
    return words;
  }

  /// Legs that share the processor share its cores.
  std::vector<std::string> variables() const {
    if (!queued.leg || !queued.leg->takes_one_device || devices[0] != "cpu" || environment("OMP_NUM_THREADS"))
      return {};
    const size_t sharing = Config::load(queued.config).find(options::worker_devices).value_or(devices).size();
    return {"OMP_NUM_THREADS=" + std::to_string(std::max(usable_cores() / static_cast<int>(sharing), 1))};
  }

  fs::path output() const { return scratch.path() / "output"; }

  QueuedRun queued;
  RunFolder run;
  DeviceList devices;
  TemporaryFolder scratch;
  ChildProcess process;
  bool has_folder = false;
};

std::multiset<std::string> busy_devices(const std::list<StartedRun>& started) {
  std::multiset<std::string> busy;
  for (const StartedRun& own : started) busy.insert(own.devices.begin(), own.devices.end());
  std::error_code absent;
  for (const fs::directory_entry& entry : fs::directory_iterator(runs_folder(), absent)) {
    Findings unreadable;
    if (const RunFolder run(entry.path()); run.has_live_supervisor())
      collect(unreadable, [&] {
        std::ranges::copy(Config::load(run.config()).find(options::worker_devices).value_or(DeviceList()),
                          std::inserter(busy, busy.end()));
      });
  }
  for (const Gpu& gpu : visible_gpus()) {
    if (gpu.busy) busy.insert(gpu.device);
  }
  return busy;
}

/// Those that the config names; where it leaves the choice, any one GPU, so that a sweep's runs go side by side.
DeviceList free_devices_for(const QueuedRun& queued, const Config& config, const std::multiset<std::string>& busy) {
  const DeviceList usable = find_hardware(config).devices;
  const bool takes_one = queued.leg ? queued.leg->takes_one_device : !config.has(options::worker_devices);
  const auto is_free = [&](const std::string& device) {
    // A config that names the processor twice has room for two legs on it.
    return std::cmp_less(busy.count(device), takes_one ? std::ranges::count(usable, device) : 1);
  };
  if (!takes_one) return std::all_of(usable.begin(), usable.end(), is_free) ? usable : DeviceList();
  const auto first = std::find_if(usable.begin(), usable.end(), is_free);
  return first != usable.end() ? DeviceList{*first} : DeviceList();
}

/// Its answer comes last, after the lines of progress.
Findings refusal_in(const fs::path& output) {
  const std::string text = '\n' + read_file(output);
  const Json answer = try_parse_json(std::string_view(text).substr(std::min(text.rfind("\n{\n"), text.size())));
  return answer.contains("findings") ? answer["findings"].get<Findings>() : Findings{findings::run_interrupted()};
}

/// Whether it has ended. A run leaves the queue only then, so that the next runner takes it up if this one is killed.
bool follow_up(StartedRun& own, const std::function<void(const std::string&)>& say) {
  const bool ended = own.process.poll_exit().has_value();
  if (!own.has_folder && path_exists(own.run.events())) {
    own.has_folder = true;
    if (!own.queued.name.empty() && !path_exists(own.run.notes())) RunNotes{own.queued.name, ""}.save(own.run);
  }
  if ((!own.has_folder || own.queued.leg) && !path_exists(own.queued.ticket())) own.process.send_signal(SIGTERM);
  if (!ended) return false;
  const bool was_stopped = own.process.poll_exit()->status == static_cast<int>(ExitStatus::stopped);
  if (own.queued.status().value_or(RunStatus::interrupted) != RunStatus::interrupted ||
      (own.queued.leg && was_stopped && pending_stop_signal() == 0)) {
    own.queued.remove();
  } else if (pending_stop_signal() == 0 && path_exists(own.queued.ticket())) {
    own.queued.refusal = refusal_in(own.output());
    own.queued.save();
  }
  if (own.has_folder) say("Run " + std::string(name_of(status_of(own.run))) + ": " + own.run.path().string());
  return true;
}

/// Whether any run is still to be started.
bool start_next(std::list<StartedRun>& started) {
  for (QueuedRun& queued : all_queue_entries()) {
    const auto is_it = [&](const StartedRun& own) { return own.queued.config == queued.config; };
    if (std::any_of(started.begin(), started.end(), is_it)) continue;
    const std::optional<RunStatus> status = queued.status();
    if (status && status != RunStatus::interrupted) {  // The user has resumed it.
      if (status != RunStatus::running) queued.remove();
      continue;
    }
    if (!queued.refusal.empty()) continue;
    const bool accepted = collect(queued.refusal, [&] {
      const Config config = Config::load(queued.config);
      const DeviceList devices = free_devices_for(queued, config, busy_devices(started));
      const std::string stem = fs::path(config[options::train]).stem().string() + '-' +
                               queued.config.stem().string().substr(queued.config.stem().string().size() - 3);
      if (devices.empty() || !path_exists(queued.ticket())) return;
      if (!status && !queued.leg && (queued.folder.empty() || path_exists(queued.folder)))
        queued.folder = new_run_folder(queued.parent, stem).path();
      queued.save();
      started.emplace_back(queued, devices);
    });
    if (!accepted && path_exists(queued.ticket())) queued.save();
    return true;  // Later runs wait behind this one, which could else be passed over for ever.
  }
  return false;
}

}  // namespace

void start_queue_runner() {
  const std::string program = sibling_program("fettle");
  if (::fork() != 0) return;
  ::setsid();
  const int nowhere = ::open("/dev/null", O_RDWR);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) ::dup2(nowhere, stream);
  ::closefrom(STDERR_FILENO + 1);  // It must not hold a lock that its starter was given.
  ::execl(program.c_str(), program.c_str(), "queue", "--wait", nullptr);
  ::_exit(127);
}

bool queue_has_runner() {
  const Descriptor lock(::open((queue_folder() / ".lock").c_str(), O_RDONLY | O_CLOEXEC));
  // Where the file system has no locks there is no telling, and a second runner would do harm.
  return lock && ::flock(lock.get(), LOCK_SH | LOCK_NB) != 0;
}

void serve_queue(const std::function<void(const std::string&)>& say, const QueueFeeder& feed) {
  constexpr double pause = 0.15;
  make_folder(queue_folder());
  const Descriptor lock = open_to_append(queue_folder() / ".lock");
  while (::flock(lock.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    if (pending_stop_signal() != 0) return;
    sleep_seconds(pause);
  }
  std::list<StartedRun> started;
  for (bool more = true; more || !started.empty(); sleep_seconds(pause)) {
    started.remove_if([&](const StartedRun& own) { return follow_up(const_cast<StartedRun&>(own), say); });
    std::vector<fs::path> running;
    for (const StartedRun& own : started) running.push_back(own.run.path());
    const bool feeds = feed(running);
    more = pending_stop_signal() == 0 && (start_next(started) || feeds);
    for (StartedRun& own : started) {
      if (pending_stop_signal() != 0) own.process.send_signal(SIGTERM);
    }
  }
}

}  // namespace fettle
