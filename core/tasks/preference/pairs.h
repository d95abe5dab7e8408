#pragma once

#include "core/tasks/dataset.h"

namespace fettle::preference {

/// Decides which rows are used, and gives them their two answers as targets.
void read_pairs(Source& source, const Config& request, Findings& found);

std::string_view chosen_in(Example target);
std::string_view rejected_in(Example target);

/// What the training pairs would teach besides the preference, or against it.
Findings review_pairs(const Dataset& dataset, const Config& request);

}  // namespace fettle::preference
