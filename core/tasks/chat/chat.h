#pragma once

#include "core/tasks/task.h"

/// Teaches a decoder the assistant's turns of dialogues, which its chat template lays out.
namespace fettle::chat {

TaskType task_type();

}  // namespace fettle::chat
