#pragma once

#include "core/models/model_folder.h"
#include "core/tasks/task.h"

namespace fettle {

/// Of the weights that `task` uses. It is the same for a copy of the model, in whatever files.
std::string weights_checksum(const ModelFolder& model, const Task& task);

}  // namespace fettle
