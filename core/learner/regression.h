#pragma once

#include "core/learner/quick_learner.h"

namespace fettle {

/// A logistic regression with a penalty on its weights, in which the classes' names count as rows.
LinearHead fit_head(const LabelledVectors& labelled);

/// Turns a row of logits into probabilities, and gives the logarithm of what their exponentials summed to.
float softmax_in_place(std::span<float> logits);

/// The mean of the rows.
std::vector<float> centre_of(const Vectors& vectors);

}  // namespace fettle
