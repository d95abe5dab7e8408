#pragma once

#include "core/tasks/task.h"

/// Search over passages, from pairs, triplets or a folder in BEIR's layout: with an embedding model, or with a
/// reranker.
namespace fettle::embedding {

TaskType task_type();

}  // namespace fettle::embedding
