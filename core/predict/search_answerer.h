#pragma once

#include "core/predict/answerer.h"

namespace fettle {

/// Gives each text its vector; or, with a reranker, each query and passage their score.
std::unique_ptr<Answerer> make_search_answerer(Predictor& predictor, const AnswerOptions& options);

/// With no more digits than a float has.
Json short_float(float value);

}  // namespace fettle
