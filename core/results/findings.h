#pragma once

#include "core/base/findings.h"

namespace fettle::findings {

FETTLE_FINDING(runs_not_comparable, "runs-not-comparable", warning,
               TR("{path} was validated on other rows or labels than the first run, so chance cannot be ruled out."),
               TR("Give both runs the same validation file, or the same data, fraction and data.split_seed."));
FETTLE_FINDING(runs_paired, "runs-paired", info,
               TR("{path} and the first run are compared on the {rows} validation rows that both have, against the "
                  "newer run's labels. Rows whose label changed: {relabelled}."),
               TR("Go by the intervals: each run's own scores are on its own rows and labels."));
FETTLE_FINDING(slice_source_changed, "slice-source-changed", error,
               TR("{path} has changed since its rows were scored."),
               TR("Put the file back as it was, or score it again with \"fettle evaluate --out\"."));
FETTLE_FINDING(slice_columns_unknown, "slice-columns-unknown", warning,
               TR("There are no scores by the data's other columns. {cause}"),
               TR("Put the data file back as it was, or score it again."));
FETTLE_FINDING(slice_cuts_unknown, "slice-cuts-unknown", warning, TR("It is not known which texts were cut. {cause}"),
               TR("Put the model's folder back where it was, or fetch it if it is still on a host."));
FETTLE_FINDING(slice_column_missing, "slice-column-missing", error,
               TR("The rows cannot be grouped by \"{column}\". The file has: {columns}."),
               TR("Give one of those, such as \"{nearest}\", or length, or for a classifier cut."));
FETTLE_FINDING(slice_metric_unknown, "slice-metric-unknown", error,
               TR("Groups of rows cannot be scored by \"{metric}\"."), TR("Give one of: {metrics}."));
FETTLE_FINDING(slice_test_missing, "slice-test-missing", error, TR("{path} has scored no test file."),
               TR("Leave out --test, or score a file with \"fettle evaluate --out\" and give that folder."));

}  // namespace fettle::findings
