#include "core/training/queue.h"

#include <iostream>

#include "app/cli/hosts.h"
#include "core/base/process.h"
#include "core/remote/host_queue.h"
#include "core/search/study_runner.h"
#include "core/slurm/commands.h"
#include "core/training/queue_runner.h"

namespace fettle::cli {
namespace {

/// `list` is the answer's `queue`.
ExitStatus print_queue(const Json& list, const Arguments& arguments, Console& console) {
  bool has_refusals = false;
  for (const Json& entry : list) {
    const Findings refusal = entry["findings"];
    has_refusals = has_refusals || !refusal.empty();
    if (arguments.json) continue;
    const std::string name = entry["name"];
    const std::string waiting = entry.contains("job") ? describe_waiting_job(entry["job"]) : "Waiting";
    std::cout << printable((entry.contains("status") ? "Interrupted" : (refusal.empty() ? waiting : "Refused")) + ": " +
                           (name.empty() ? fs::path(as_cell(entry["config"])).stem().string() : name))
              << std::endl;
    console.show(refusal);
  }
  Json answer = {{"queue", list}, {"findings", Json::array()}};
  if (slurm::settings_in_force()) answer["slurm"] = true;
  if (arguments.json) std::cout << to_text(answer, 2) << '\n';
  if (pending_stop_signal() != 0) return ExitStatus::stopped;
  return arguments.wait && has_refusals ? ExitStatus::failed : ExitStatus::done;
}

ExitStatus queue_on_host(const Arguments& arguments, Console& console) {
  hold_stop_signals();
  const bool adds = !arguments.target.empty();
  const Config config = adds ? config_of(arguments, Config::load(arguments.target)) : Config();
  using enum remote::Link::Versions;
  remote::Link link(arguments.host, console.on_progress(), adds ? same : any);
  remote::HostQueue there(link);
  if (arguments.clear) there.clear();
  if (adds) there.add(config, arguments.sweeps, arguments.out.empty() ? runs_folder() : fs::path(arguments.out));
  if (adds || arguments.start) there.start();
  if (arguments.wait) follow_sent_work(link, console);
  const Json list = pending_stop_signal() == 0 ? there.list() : Json::array();
  console.clear();
  if (adds && !arguments.wait)
    console.say("Queued. \"fettle hosts follow " + arguments.host + "\" copies the runs here as they go.");
  return print_queue(list, arguments, console);
}

}  // namespace

ExitStatus queue(const Arguments& arguments, Console& console) {
  if (!arguments.host.empty()) return queue_on_host(arguments, console);
  for (const QueuedRun& queued : arguments.clear ? queued_runs() : std::vector<QueuedRun>()) queued.remove();
  // Another machine enters its runs one by one, and then starts the queue.
  const bool is_one_of_many = !arguments.hosts.queued_folder.empty();
  if (is_one_of_many) {
    enqueue_as(Config::load(arguments.target), arguments.hosts.queued_name, RunFolder(arguments.hosts.queued_folder));
  } else if (!arguments.target.empty()) {
    enqueue(config_of(arguments, Config::load(arguments.target)), arguments.sweeps,
            arguments.out.empty() ? runs_folder() : fs::path(arguments.out));
  }
  if (arguments.wait) {
    hold_stop_signals();
    StudyRunner studies;
    serve_queue([&](const std::string& line) { console.say(line); },
                [&](const std::vector<fs::path>& running) { return studies.advance(running); });
  }
  const std::vector<QueuedRun> waiting = queued_runs();
  const auto can_start = [](const QueuedRun& queued) { return queued.refusal.empty(); };
  if ((arguments.start || !arguments.target.empty()) && !arguments.wait && !is_one_of_many &&
      (std::any_of(waiting.begin(), waiting.end(), can_start) || !queued_studies().empty()))
    start_queue_runner();

  Json list = Json::array();
  for (const QueuedRun& queued : waiting) {
    list.push_back({{"name", queued.name}, {"config", queued.config.string()}, {"findings", queued.refusal}});
    const bool interrupted =
        queued.status().has_value() && status_of(RunFolder(queued.folder)) == RunStatus::interrupted;
    if (interrupted) list.back().update({{"status", name_of(RunStatus::interrupted)}, {"run", queued.folder.string()}});
    if (!queued.folder.empty()) list.back()["folder"] = queued.folder.string();
  }
  return print_queue(list, arguments, console);
}

}  // namespace fettle::cli
