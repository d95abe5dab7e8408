#pragma once

#include "core/base/findings.h"

namespace fettle::findings {

FETTLE_FINDING(conversion_folder_taken, "conversion-folder-taken", error,
               TR("{path} exists, and holds something other than an earlier conversion to {format}."),
               TR("Give a new or empty folder with --out."));
FETTLE_FINDING(conversion_running, "conversion-running", error, TR("Another conversion is writing to {path}."),
               TR("Wait for it, or give another folder with --out."));
FETTLE_FINDING(conversion_no_room, "conversion-no-room", error,
               TR("The conversion needs about {needed}, and the disk of {path} has {free} free."),
               TR("Free some space, or give a folder on another disk with --out."));
FETTLE_FINDING(conversion_disagrees, "conversion-disagrees", error,
               TR("As {format}, the model does not answer as it does in Fettle: {detail}."),
               TR("If that format rounds the weights, choose one that rounds less. To get the files in spite of this, "
                  "add --allow-disagreement."));
FETTLE_FINDING(conversion_kept, "conversion-kept", warning,
               TR("The files were kept as asked, though they do not answer as the model does in Fettle: {detail}."),
               TR("Score them on labelled data before you rely on them."));
FETTLE_FINDING(check_rows_built_in, "check-rows-built-in", info,
               TR("The model has no validation rows, so the conversion was checked on {count} texts of Fettle's own."),
               TR("To check it on texts like yours, name a file with --check-on."));
FETTLE_FINDING(check_rows_missing, "check-rows-missing", error, TR("{path} has no text to check the conversion on."),
               TR("Give a file with texts, or name their column with --text."));

}  // namespace fettle::findings
