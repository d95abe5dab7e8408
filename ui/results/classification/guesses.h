#pragma once

#include "ui/results/scorecard.h"

namespace fettle::ui {

/// The label, or the set of labels, that most rows have.
ConstantGuess commonest_answer(const std::vector<Json>& given);
/// No other constant has a lower mean error.
ConstantGuess median_answer(const std::vector<Json>& given);

}  // namespace fettle::ui
