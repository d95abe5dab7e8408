#pragma once

#include "ui/models/label_audit.h"
#include "ui/models/labelling.h"
#include "ui/models/live_check.h"
#include "ui/models/navigator.h"
#include "ui/models/run_starter.h"
#include "ui/models/saved_state.h"
#include "ui/models/servers.h"
#include "ui/models/study_list.h"

namespace fettle::ui {

/// All that the window knows and does. Pages only show it, so they can be made anew at any time.
struct Workspace {
  Workspace();

  bool can_start_run();
  void start_run();

  SavedState state;
  Host host;
  JobList jobs{host};
  Draft draft;
  DataSession data{draft};
  LiveCheck check{draft, data, jobs};
  LabelAudit audit{draft, data, jobs};
  Labelling labelling{draft, data, jobs};
  RunStarter starter{jobs};
  RunList runs{jobs};
  Servers servers{host, runs};
  StudyList studies{jobs};
  Setups setups{draft};  ///< After those that follow the draft, since it fills that in.
  Navigator navigator{draft, setups, runs};
};

}  // namespace fettle::ui
