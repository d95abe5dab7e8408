#pragma once

#include <QWidget>

#include "ui/models/jobs.h"
#include "ui/models/run_follower.h"

namespace fettle::ui {

/// Try it, for a task that needs another one than scores for a text; else null. It goes by the list in `registry.cpp`.
/// The follower must have read its run.
QWidget* make_own_try_tab(const RunFollower& follower, JobList& jobs);

}  // namespace fettle::ui
