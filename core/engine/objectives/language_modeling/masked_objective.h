#pragma once

#include "core/engine/objectives/objective.h"

namespace fettle::engine {

/// An encoder's mean cross-entropy of the masked tokens. With `mask_token` among its settings it only predicts, and its
/// head gives `MaskGuesses`.
std::unique_ptr<Objective> masked_objective(const ObjectiveInputs& inputs);

}  // namespace fettle::engine
