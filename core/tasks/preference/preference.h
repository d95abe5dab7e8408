#pragma once

#include "core/tasks/task.h"

/// Direct preference optimization: teaches a decoder to favour each prompt's chosen answer over its rejected one, more
/// than the model that it starts from does. An example has two sequences, the chosen one first.
namespace fettle::preference {

TaskType task_type();

}  // namespace fettle::preference
