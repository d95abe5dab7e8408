#pragma once

#include "core/predict/answerer.h"

namespace fettle {

/// For the tasks whose answers are read from one forward pass.
std::unique_ptr<Answerer> make_logit_answerer(Predictor& predictor, const AnswerOptions& options);

}  // namespace fettle
