#pragma once

#include "core/engine/tensor.h"
#include "core/tasks/classification/outputs/problem_type.h"

namespace fettle::engine {

using classification::ProblemType;

/// Predicts each row from the other rows' labels. Features are [rows, width] and of unit length, targets are [rows,
/// outputs], and so is the result: probabilities, or a regression's values. `on_progress` gets a share from 0 to 1.
///
/// Wrong labels teach a head to expect them, so a first round finds the most doubtful rows, and a second learns without
/// them. Its linear head sees a class as a whole, and the nearest neighbours see its odd corners; the result is their
/// mean, or for classes `pooled_opinions`. The first `encoder_width` features are the encoder's, and the rest words.
Tensor scores_from_others(ProblemType type, const Tensor& features, int64_t encoder_width, const Tensor& targets,
                          const std::function<void(double)>& on_progress);

}  // namespace fettle::engine
