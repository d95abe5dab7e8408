#pragma once

#include "core/plan/job.h"

namespace fettle {

/// What a run gets where the request leaves it open.
struct UsualTraining {
  int64_t batch_size;
  /// Wider models need smaller steps, and adapters, which start from nothing, larger ones.
  double (*rate)(const BackboneSpec& backbone, bool lora);
  double (*epochs)(int64_t steps_per_epoch);
  int64_t (*eval_every)(const Job& job) = [](const Job& job) { return job.steps_per_epoch(); };
  std::optional<double> dropout = {};  ///< Nothing for the model's own.
};

/// For a new head on a pretrained model, as a classifier has.
UsualTraining usual_for_new_head();
/// For a decoder that learns to write.
UsualTraining usual_for_writing();

}  // namespace fettle
