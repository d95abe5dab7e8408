#pragma once

#include "core/tasks/dataset.h"

/// How large a regression's targets are, and what follows for training.
namespace fettle::classification {

/// A bias for each output of a new head: the median of the training rows, within what fp16 can hold.
std::vector<double> starting_bias(const Dataset& dataset);

/// Warns of targets that spread further than a new head's outputs can move.
Findings review_spread(const Dataset& dataset);

}  // namespace fettle::classification
