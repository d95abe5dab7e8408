#pragma once

#include "core/remote/link.h"
#include "core/runs/run_folder.h"

/// An earlier release noted only the files that it sent. These add to `paths` the names on the Hub that it gave.
namespace fettle::remote {

/// From the mirror's own config, and a search's record.
void note_hub_names(const RunFolder& run, Json& paths);

/// For a queued run that has no mirror yet: from the host's copy of its config, if that is still as it was sent.
void note_queued_hub_names(Link& link, const RunFolder& run, Json& paths);

}  // namespace fettle::remote
