#include "app/cli/host_runs.h"
#include "app/cli/run_display.h"
#include "app/cli/studies.h"
#include "core/base/findings.h"
#include "core/base/process.h"
#include "core/runs/host_link.h"
#include "core/search/study_start.h"

namespace fettle::cli {

ExitStatus resume(const Arguments& arguments, Console& console) {
  if (path_exists(HostLink::file_in(RunFolder(arguments.target)))) return resume_on_host(arguments, console);
  if (Study::lies_in(arguments.target)) {
    if (!arguments.overrides.empty())
      fail(findings::usage(
          {{"detail", "a search or a cross-validation goes on as it began, so --set cannot be used."}}));
    hold_stop_signals();
    return follow_study(resume_study(arguments.target), arguments, console);
  }
  const RunFolder run(arguments.target);
  return display_run(run, arguments, console, [&](const RunObserver& observer) {
    return resume_run(run, arguments.overrides, arguments.assigned, observer, arguments.stop_at);
  });
}

}  // namespace fettle::cli
