#pragma once

#include "core/base/finding.h"
#include "core/base/progress.h"
#include "core/config/config.h"

namespace fettle {

/// What `fettle suggest` prints: `rows`, the `count` texts of the pool that are most worth labelling, and how the
/// learner stands. Without `data.pool`, the training file's unlabelled rows are the pool.
Json suggest_rows(const Config& config, int64_t count, const OnProgress& on_progress, Findings& found);

}  // namespace fettle
