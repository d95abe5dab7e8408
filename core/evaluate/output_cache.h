#pragma once

#include "core/predict/predictor.h"

namespace fettle {

/// The model's outputs for these rows of tokens. They are kept in the user's cache, by the model's weights and each
/// row's tokens, so a corpus is computed once however often it is scored, mined or searched. An interruption loses
/// little, and no worker starts if nothing is missing.
Ragged<float> cached_outputs(Predictor& predictor, const ExampleStore& tokens, std::span<const int64_t> rows);
/// Of all rows.
Ragged<float> cached_outputs(Predictor& predictor, const ExampleStore& tokens);

}  // namespace fettle
