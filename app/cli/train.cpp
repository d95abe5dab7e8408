#include "app/cli/host_runs.h"
#include "app/cli/run_display.h"
#include "core/cluster/findings.h"

namespace fettle::cli {

ExitStatus train(const Arguments& arguments, Console& console) {
  if (!arguments.host.empty()) return train_on_host(arguments, console);
  const Config config = config_of(arguments, Config::load(arguments.target));
  if (arguments.out.empty() && Launch::from_environment().value_or(Launch()).workers > 1)
    fail(findings::launch_needs_folder());
  const RunFolder run =
      arguments.out.empty() ? new_run_folder("runs", fs::path(arguments.target).stem()) : RunFolder(arguments.out);
  return display_run(run, arguments, console, [&](const RunObserver& observer) {
    return start_run({config, arguments.target, arguments.assigned, arguments.stop_at}, run, observer);
  });
}

}  // namespace fettle::cli
