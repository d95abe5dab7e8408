#pragma once

#include "core/plan/job.h"
#include "core/preflight/loaded_model.h"
#include "core/tasks/task.h"

namespace fettle {

/// `training.recipe` for a job whose tuning is settled. It refuses one that is asked for and cannot be followed.
std::string choose_recipe(const Job& job, const Config& request, const Task& task, const BackboneSpec& encoder,
                          Findings& found);
/// Warns where a file that the cache may lack has decided the automatic recipe.
Findings review_recipe(const Job& job, const Config& request, const Task& task, const LoadedModel& model);

}  // namespace fettle
