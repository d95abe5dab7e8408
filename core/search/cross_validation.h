#pragma once

#include "core/base/progress.h"
#include "core/search/study_kind.h"

namespace fettle {

extern const StudyKind cross_validation_kind;

/// Checks the request, and queues a run for each of its `data.folds`. Throws only while nothing has been queued.
Study start_cross_validation(Config request, const fs::path& folder, const OnProgress& on_progress);

}  // namespace fettle
