#pragma once

#include "core/tasks/task.h"

/// Teaches a model plain text. A row is a document, which is cut into as many examples as its length needs. A decoder
/// learns each next token, up to an end token. With an encoder, the task becomes that of `masked.h`.
namespace fettle::language_modeling {

TaskType task_type();

}  // namespace fettle::language_modeling
