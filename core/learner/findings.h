#pragma once

#include "core/base/findings.h"

namespace fettle::findings {

FETTLE_FINDING(texts_not_named, "texts-not-named", error, TR("{key} names no file."), TR("Set it to a file of texts."));
FETTLE_FINDING(vectors_over_input, "vectors-over-input", error, TR("The vectors would replace the file of {key}."),
               TR("Give --out another name."));
FETTLE_FINDING(suggest_needs_classes, "suggest-needs-classes", error,
               TR("Suggestions are for texts with one label each, and the task is {task}."),
               TR("Set data.task to single_label if that is what the labels are."));
FETTLE_FINDING(pool_missing, "pool-missing", error,
               TR("There is nothing to suggest: every row of the training file has a label, and there is no pool."),
               TR("Set data.pool to a file of texts without labels."));
FETTLE_FINDING(pool_all_labelled, "pool-all-labelled", warning,
               TR("There is nothing to suggest: each of the pool's {rows} {rows|text|texts} is labelled already, "
                  "dropped or empty."),
               TR("Train, or set data.pool to a file with new texts."));
FETTLE_FINDING(pool_has_labels, "pool-has-labels", warning,
               TR("The pool is already fully labelled, in its column {column}. Those labels are not used."),
               TR("To learn from them, make this file data.train. To label its texts anew, go on."));
FETTLE_FINDING(pool_runs_short, "pool-runs-short", info,
               TR("Only {count} different {count|text is|texts are} left to label."), TR("Add texts to the pool."));
FETTLE_FINDING(pool_too_large, "pool-too-large", error,
               TR("There are {rows} texts, and vectors are computed for at most {limit} at once."),
               TR("Use a file with a sample of them."));

}  // namespace fettle::findings
