#pragma once

#include "core/tasks/task.h"

/// Teaches a decoder plain text. A row is a document, which ends with the end token and is cut into as many examples
/// as its length needs.
namespace fettle::language_modeling {

TaskType task_type();

}  // namespace fettle::language_modeling
