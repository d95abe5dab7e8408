#include "core/training/queue.h"

#include <iostream>

#include "app/cli/commands.h"
#include "core/base/process.h"
#include "core/search/study_runner.h"
#include "core/training/queue_runner.h"

namespace fettle::cli {

ExitStatus queue(const Arguments& arguments, Console& console) {
  for (const QueuedRun& queued : arguments.clear ? queued_runs() : std::vector<QueuedRun>()) queued.remove();
  if (!arguments.target.empty()) {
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
  if ((arguments.start || !arguments.target.empty()) && !arguments.wait &&
      (std::any_of(waiting.begin(), waiting.end(), can_start) || !queued_studies().empty()))
    start_queue_runner();

  Json list = Json::array();
  for (const QueuedRun& queued : waiting) {
    list.push_back({{"name", queued.name}, {"config", queued.config.string()}, {"findings", queued.refusal}});
    const bool interrupted =
        queued.status().has_value() && status_of(RunFolder(queued.folder)) == RunStatus::interrupted;
    if (interrupted) list.back().update({{"status", name_of(RunStatus::interrupted)}, {"run", queued.folder.string()}});
    if (arguments.json) continue;
    std::cout << (interrupted ? "Interrupted: " : (can_start(queued) ? "Waiting: " : "Refused: "))
              << printable(queued.name.empty() ? queued.config.stem().string() : queued.name) << std::endl;
    console.show(queued.refusal);
  }
  if (arguments.json) std::cout << to_text({{"queue", list}, {"findings", Json::array()}}, 2) << '\n';
  if (pending_stop_signal() != 0) return ExitStatus::stopped;
  return arguments.wait && !std::all_of(waiting.begin(), waiting.end(), can_start) ? ExitStatus::failed
                                                                                   : ExitStatus::done;
}

}  // namespace fettle::cli
