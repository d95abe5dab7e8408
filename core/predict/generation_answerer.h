#pragma once

#include "core/predict/answerer.h"

namespace fettle {

/// For a chat or language model, whose prediction is the text that it writes.
std::unique_ptr<Answerer> make_generation_answerer(Predictor& predictor, const GenerationOptions& options);

}  // namespace fettle
