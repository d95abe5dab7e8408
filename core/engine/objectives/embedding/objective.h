#pragma once

#include "core/engine/objectives/objective.h"

namespace fettle::engine {

/// `MultipleNegativesRankingLoss` of `sentence-transformers`: each query must pick its passage among all of the step's.
std::unique_ptr<Objective> embedding_objective(const ObjectiveInputs& inputs);
/// Its `BinaryCrossEntropyLoss`, on a classifier with one output.
std::unique_ptr<Objective> reranking_objective(const ObjectiveInputs& inputs);

}  // namespace fettle::engine
