#pragma once

#include "core/base/findings.h"

namespace fettle::findings {

FETTLE_FINDING(
    few_rows_scored, "few-rows-scored", info,
    TR("These scores rest on only {rows} {rows|row|rows}, so go by their intervals."),
    TR("Cross-validate, which scores every labelled row once (fettle cross-validate), or score a larger file."));

}  // namespace fettle::findings
