#pragma once

#include "core/tasks/run_results.h"

namespace fettle {

/// What a reader has to know about `scores`, which are those of `results`.
Findings caveats_of(const RunResults& results, const Scores& scores);

}  // namespace fettle
