#pragma once

#include "core/predict/answerer.h"

namespace fettle {

/// Fills in the masks of each text, for a task that `FillsMasks`. `[MASK]` stands for any model's mask token.
std::unique_ptr<Answerer> make_mask_answerer(Predictor& predictor);

}  // namespace fettle
