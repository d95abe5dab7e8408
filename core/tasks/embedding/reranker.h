#pragma once

#include "core/tasks/embedding/search_task.h"

namespace fettle::embedding {

/// Trains a cross-encoder: a classifier with one output, which reads a query and a passage together. It is scored on
/// how it reorders the best results of a search by words.
TaskPointer make_reranker(SearchData data);

}  // namespace fettle::embedding
