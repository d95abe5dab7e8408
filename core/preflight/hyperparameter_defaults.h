#pragma once

#include "core/plan/job.h"
#include "core/tasks/task.h"

namespace fettle {

/// Wider models need smaller steps, and adapters, which start from nothing, larger ones.
double usual_rate(const BackboneSpec& encoder, bool lora);

/// A new head needs a couple of hundred steps, however few the rows.
double usual_epochs(int64_t steps_per_epoch);

inline double usual_lora_alpha(int64_t rank) { return 2 * static_cast<double>(rank); }

/// Fills in the training options that depend on the data and the model, and checks them against both.
void resolve_training(Job& job, const Config& request, const Task& task, const BackboneSpec& encoder, Findings& found);

}  // namespace fettle
