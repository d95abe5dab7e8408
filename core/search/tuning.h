#pragma once

#include "core/base/progress.h"
#include "core/search/study_kind.h"

namespace fettle {

extern const StudyKind tuning_kind;

inline constexpr int64_t usual_trials = 10;

/// With neither limit there are `usual_trials`. With both, the search ends at the first.
struct TuningRequest {
  std::optional<int64_t> trials;
  std::optional<double> minutes;
  std::vector<std::string> searches;  ///< See `Dimension::parse`.

  FETTLE_FIELDS(trials, minutes, searches)
};

/// Checks the request with each model, and queues the search. Throws only while nothing has been queued.
Study start_tuning(const Config& request, const TuningRequest& tuning, const fs::path& folder,
                   const OnProgress& on_progress);

}  // namespace fettle
