#pragma once

#include "core/base/findings.h"

namespace fettle::findings {

FETTLE_FINDING(audit_too_large, "audit-too-large", error, TR("The quick audit takes at most {limit} rows."),
               TR("Audit a sample with data.max_rows, or use the thorough audit."));
FETTLE_FINDING(audit_needs_labels, "audit-needs-labels", error,
               TR("The audit looks for wrong labels, and the task {task} has none."),
               TR("Train, and look at the validation rows with the highest loss."));

}  // namespace fettle::findings
