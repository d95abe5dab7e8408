#pragma once

#include "core/learner/quick_learner.h"
#include "core/preflight/preflight.h"

namespace fettle {

/// What a job with the recipe `head_first` starts from: a head that is fitted on the frozen model's vectors.
class FittedStart {
 public:
  /// Nothing for any other recipe, or for a job that goes on from a checkpoint. `job` may have fewer training rows than
  /// the one in `checked`.
  static std::optional<FittedStart> of(const PreflightResult& checked, const Job& job, const OnProgress& on_progress);

  /// Where the workers of the job in `run` look for it.
  void save(const RunFolder& run, const PreflightResult& checked) const;

 private:
  LinearHead head_;
  std::vector<float> centre_;
};

}  // namespace fettle
