#include <iostream>

#include "app/cli/commands.h"
#include "app/cli/host_runs.h"
#include "app/cli/studies.h"
#include "core/base/environment.h"
#include "core/runs/host_link.h"
#include "core/training/training.h"

namespace fettle::cli {

ExitStatus stop(const Arguments& arguments, Console& console) {
  if (path_exists(HostLink::file_in(RunFolder(arguments.target)))) return stop_on_host(arguments, console);
  if (Study::lies_in(arguments.target)) return stop_study(arguments, console);
  const RunFolder run(arguments.target);
  request_stop(run);
  if (arguments.no_wait) return ExitStatus::done;
  console.say("Waiting for the run to save a checkpoint");
  const double patience = Config::load(run.config())[options::stall_seconds];
  for (; run.has_live_supervisor(); sleep_seconds(0.1)) {
    if (const auto silence = check_silence(run, patience)) return report_failure({*silence}, arguments, console);
  }
  const RunStatus status = status_of(run);
  std::cout << "Run " << name_of(status) << ": " << printable(run.path().string()) << '\n';
  return status == RunStatus::stopped || status == RunStatus::completed ? ExitStatus::done : ExitStatus::failed;
}

}  // namespace fettle::cli
