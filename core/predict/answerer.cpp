#include "core/predict/answerer.h"

#include "core/predict/generation_answerer.h"
#include "core/predict/logit_answerer.h"
#include "core/predict/predictor.h"

namespace fettle {

std::unique_ptr<Answerer> make_answerer(Predictor& predictor, const AnswerOptions& options) {
  // Each of the two refuses a model that cannot do what the flags ask.
  const bool writes = predictor.task().traits().writes != Writes::nothing;
  if (writes ? !options.explain : options.generation != GenerationOptions())
    return make_generation_answerer(predictor, options.generation);
  return make_logit_answerer(predictor, options);
}

}  // namespace fettle
