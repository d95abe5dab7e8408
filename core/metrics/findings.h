#pragma once

#include "core/base/findings.h"

namespace fettle::findings {

FETTLE_FINDING(
    few_rows_scored, "few-rows-scored", info,
    TR("These scores rest on only {rows} {rows|row|rows}, so go by their intervals."),
    TR("Cross-validate, which scores every labelled row once (fettle cross-validate), or score a larger file."));
FETTLE_FINDING(scores_without_thresholds, "scores-without-thresholds", info,
               TR("These scores ignore the thresholds that the model predicts with. With those, the macro F1 is {f1}."),
               TR("The scores here compare fairly between runs: tuned thresholds flatter the validation rows that they "
                  "were tuned on."));

}  // namespace fettle::findings
