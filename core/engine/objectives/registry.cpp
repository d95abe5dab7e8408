// The list of objectives, by the names of their tasks.

#include "core/engine/objectives/classification/objective.h"
#include "core/engine/objectives/embedding/objective.h"
#include "core/engine/objectives/language_modeling/masked_objective.h"
#include "core/engine/objectives/next_token.h"
#include "core/engine/objectives/preference/objective.h"
#include "core/engine/objectives/token_classification/objective.h"

namespace fettle::engine {

std::unique_ptr<Objective> make_objective(const ObjectiveInputs& inputs) {
  static const std::map<std::string, std::unique_ptr<Objective> (*)(const ObjectiveInputs&)> objectives = {
      {"single_label", classification_objective},
      {"multi_label", classification_objective},
      {"regression", classification_objective},
      {"token_classification", tagging_objective},
      {"chat", next_token_objective},
      {"embedding", embedding_objective},
      {"reranking", reranking_objective},
      {"preference", preference_objective},
      {"masked_language_modeling", masked_objective},
      {"language_modeling", next_token_objective}};
  return objectives.at(inputs.spec.task)(inputs);
}

}  // namespace fettle::engine
