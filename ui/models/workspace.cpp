#include "ui/models/workspace.h"

#include "ui/backend/mirroring.h"
#include "ui/models/format.h"

namespace fettle::ui {

Workspace::Workspace() {
  constexpr const char* machine_key = "hosts/chosen";
  host.choose(qt(state.get(machine_key, std::string())));
  host.mirroring().follow_busy_queues();
  QObject::connect(&host, &Host::choice_changed, &state,
                   [this] { state.set(machine_key, host.chosen().toStdString()); });
  QObject::connect(&navigator, &Navigator::machine_wanted, &host, &Host::choose);
  if (!state.notes().empty()) draft.set_notices(state.notes());
  QObject::connect(&state, &SavedState::failed, &draft, &Draft::set_notices);
  QObject::connect(&starter, &RunStarter::started, &navigator, [this](const QString& run) {
    runs.scan_now();
    navigator.go_to_run(run);
  });
  QObject::connect(&starter, &RunStarter::refused, &navigator, [this](const Findings& findings) {
    draft.set_check_findings(findings);
    navigator.go_to_first_error();
  });
  QObject::connect(&studies, &StudyList::started, &navigator, [this](const QString& folder) {
    draft.set_notices({});
    navigator.go(Place::of_study(folder));
  });
  QObject::connect(&studies, &StudyList::refused, &navigator, [this](Findings findings) {
    std::erase_if(findings, [](const Finding& finding) { return finding.severity != Severity::error; });
    draft.set_notices(findings);
    navigator.go_to_step(Step::train);
  });
}

bool Workspace::can_start_run() {
  return draft.can_start() && !starter.is_busy() && !check.fetching_runtime().is_busy();
}

void Workspace::start_run() {
  if (!can_start_run()) return;
  draft.set_check_findings({});
  starter.start(draft.config());
}

}  // namespace fettle::ui
