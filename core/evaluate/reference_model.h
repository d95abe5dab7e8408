#pragma once

#include "core/predict/predictor.h"

namespace fettle {

/// Throws unless the reference model is there and is the one that training started from.
void check_reference(const Predictor& predictor);

/// The outputs of a task that `HasReferenceModel`, for a file of tokens. The reference is the model that training
/// started from, unless the predictor's config has a `model.name`. The two are in memory one after the other.
Ragged<float> outputs_with_reference(Predictor& predictor, const fs::path& tokens);

}  // namespace fettle
