#pragma once

#include "core/base/findings.h"

namespace fettle::findings {

FETTLE_FINDING(report_name_invalid, "report-name-invalid", error, TR("A report cannot be written to {path}."),
               TR("Give a file that ends in .html."));
FETTLE_FINDING(
    nothing_to_report, "nothing-to-report", error, TR("{path} is neither a run that has ended nor an evaluation."),
    TR("Wait for the run to end, or stop it. For an evaluation, give the folder from \"fettle evaluate --out\"."));

}  // namespace fettle::findings
