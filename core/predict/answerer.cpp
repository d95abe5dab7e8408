#include "core/predict/answerer.h"

#include "core/predict/findings.h"
#include "core/predict/generation_answerer.h"
#include "core/predict/logit_answerer.h"
#include "core/predict/mask_answerer.h"
#include "core/predict/predictor.h"
#include "core/predict/search_answerer.h"
#include "core/tasks/searching.h"
#include "core/tasks/token_abilities.h"

namespace fettle {

std::unique_ptr<Answerer> make_answerer(Predictor& predictor, const AnswerOptions& options) {
  if (!options.role.empty() && ability<Embeds>(predictor.task()) == nullptr)
    fail(findings::role_unused({{"task", predictor.task().traits().name}}));
  if (ability<FillsMasks>(predictor.task()) != nullptr && !options.explain && options.generation == GenerationOptions())
    return make_mask_answerer(predictor);
  // Each refuses a model that cannot do what the flags ask.
  const bool writes = predictor.task().traits().writes != Writes::nothing;
  if (writes ? !options.explain : options.generation != GenerationOptions())
    return make_generation_answerer(predictor, options.generation);
  if (ability<Searches>(predictor.task()) != nullptr) return make_search_answerer(predictor, options);
  return make_logit_answerer(predictor, options);
}

}  // namespace fettle
