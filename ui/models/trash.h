#pragma once

#include "ui/models/jobs.h"

namespace fettle::ui {

/// Moves the folder of a run or a study to the trash, unless it is running. `then` gets what kept it from that. If its
/// host's copy is to go too, that goes first, as a job, so that no copy is left there without a way to find it.
void trash_folder(const QString& folder, HostCopy copy, JobList& jobs, QObject* owner,
                  const std::function<void(const Findings&)>& then);

}  // namespace fettle::ui
