#pragma once

#include "core/base/findings.h"

namespace fettle::findings {

FETTLE_FINDING(output_lost, "output-lost", error, TR("The answer could not be written to standard output."),
               TR("If that is a file, free some space on its disk, and run the command again."));
FETTLE_FINDING(map_output_invalid, "map-output-invalid", error, TR("The map cannot be written to {path}."),
               TR("Give a file that is not the input and ends in .csv."));

}  // namespace fettle::findings
