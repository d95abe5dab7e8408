#pragma once

#include "core/tasks/task.h"

namespace fettle {

/// The one that `data.task` names, or else the first that recognizes the table.
const TaskType& task_type_for(const Table& table, const Config& request);

/// False for an option that only other tasks take. An unknown name stands for the task that takes any table.
bool task_takes(const std::string& name, const OptionSpec& option);

/// What a model was fine-tuned for; null if it has no head of any task.
TaskPointer task_of_model(const ModelFolder& model);

/// From a run's `summary.json`; null for a task that this release does not know.
TaskPointer task_of_summary(const Json& summary);

}  // namespace fettle
