#pragma once

#include "core/engine/objectives/objective.h"

namespace fettle::engine {

/// Cross-entropy on the first token of each word, as in `…ForTokenClassification`.
std::unique_ptr<Objective> tagging_objective(const ObjectiveInputs& inputs);

}  // namespace fettle::engine
