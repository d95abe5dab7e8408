#pragma once

#include "core/predict/answerer.h"

namespace fettle {

/// Gives each text its vector; or, with a reranker, each query and passage their score.
std::unique_ptr<Answerer> make_search_answerer(Predictor& predictor, const AnswerOptions& options);

/// A reranker's score, from 0 to 1, and its line of `fettle predict`.
float relevance_of(float logit);
Json relevance_line(float logit);

}  // namespace fettle
