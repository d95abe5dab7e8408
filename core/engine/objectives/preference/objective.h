#pragma once

#include "core/engine/objectives/objective.h"

namespace fettle::engine {

/// DPO's sigmoid loss, as the mean over a step's pairs.
std::unique_ptr<Objective> preference_objective(const ObjectiveInputs& inputs);

}  // namespace fettle::engine
