#pragma once

#include "core/base/findings.h"

namespace fettle::findings {

FETTLE_FINDING(state_damaged, "state-damaged", warning,
               TR("What the window remembered could not be read, and was set aside as {path}."),
               TR("Your data, label edits and runs are not affected. Open a file or a config to go on."));
FETTLE_FINDING(state_newer, "state-newer", warning,
               TR("What the window remembered comes from a newer Fettle, and was set aside as {path}."),
               TR("To get it back, rename that file to window.json and open the newer Fettle."));
FETTLE_FINDING(setup_unreadable, "setup-unreadable", warning, TR("A remembered set-up could not be used. {reason}"),
               TR("Its settings are in {path}, under \"unreadable_draft\"."));
FETTLE_FINDING(no_better_than_guessing, "no-better-than-guessing", warning,
               TR("This model is no better than always answering \"{label}\"."),
               TR("Clone the run, and train for longer or change the learning rate."));
FETTLE_FINDING(job_interrupted, "job-interrupted", warning, TR("The window ended before this job did."),
               TR("Start it again."));
FETTLE_FINDING(texts_changed, "texts-changed", error, TR("The file has changed since the window read it."),
               TR("Open it again."));
FETTLE_FINDING(server_ended, "server-ended", error, TR("The server has ended without being asked to. {words}"),
               TR("Start it again. If it ends again, check that the machine has enough free memory."));

}  // namespace fettle::findings
