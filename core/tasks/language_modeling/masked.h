#pragma once

#include "core/tasks/task.h"

namespace fettle::language_modeling {

inline constexpr double usual_mask_share = 0.15;

/// The task for an encoder, which learns to guess `share` of each text's tokens from the others.
TaskPointer masked_task(double share);
/// Null unless Fettle has trained the model so.
TaskPointer masked_task_of(const ModelFolder& model);

}  // namespace fettle::language_modeling
