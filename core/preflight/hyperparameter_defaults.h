#pragma once

#include "core/plan/job.h"
#include "core/tasks/task.h"

namespace fettle {

inline double usual_lora_alpha(int64_t rank) { return 2 * static_cast<double>(rank); }

/// Fills in the training options that depend on the data and the model, and checks them against both.
void resolve_training(Job& job, const Config& request, const Task& task, const BackboneSpec& encoder, Findings& found);

}  // namespace fettle
