#pragma once

#include "core/learner/quick_learner.h"

namespace fettle {

/// The `count` rows among `candidates` that are most worth labelling next, the best first. `guesses` are the learner's
/// for every row of `pool`, and `labelled` is what it was fitted on. The same arguments give the same rows.
std::vector<int64_t> choose_rows(const LabelledVectors& labelled, const Vectors& pool, std::span<const Guess> guesses,
                                 std::span<const int64_t> candidates, int64_t count);

}  // namespace fettle
