#include "core/predict/answerer.h"

#include "core/predict/logit_answerer.h"

namespace fettle {

std::unique_ptr<Answerer> make_answerer(Predictor& predictor, const AnswerOptions& options) {
  return make_logit_answerer(predictor, options);
}

}  // namespace fettle
