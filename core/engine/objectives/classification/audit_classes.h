#pragma once

#include "core/engine/tensor.h"

/// The parts of the quick audit that only rows with one class each can have. `targets` are one-hot [rows, classes], and
/// `trusted` is a mask of the rows that may be learnt from.
namespace fettle::engine {

/// The features, with their first `encoder_width` columns shrunk in the directions in which the rows of one class
/// differ. Rows that are near each other then tend to be so for their class's sake, and not for their style.
Tensor whitened_within_classes(const Tensor& features, int64_t encoder_width, const Tensor& targets,
                               const Tensor& trusted);

/// Probabilities from several [rows, classes] of logits. Each counts for as much as it helps to predict the labels.
///
/// A class gains where it is often confused with the row's likely ones, because such a dispute is more often the
/// model's own mistake.
Tensor pooled_opinions(const std::vector<Tensor>& logits, const Tensor& targets);

}  // namespace fettle::engine
