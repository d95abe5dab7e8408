#pragma once

#include "core/predict/prompt_encoder.h"
#include "core/predict/text_generator.h"
#include "core/tasks/answers.h"
#include "core/tasks/dataset.h"

namespace fettle {

/// A row's dialogue up to its last answer. Nothing if the row has no dialogue, or no answer.
std::optional<Dialogue> answered_dialogue(const Dataset& dataset, RowRef ref);

struct ScoredAnswers {
  std::vector<ScoredAnswer> rows;
  Findings findings;
};

/// Has a model answer rows that have answers of their own, and sets the two against each other.
class RowAnswerer {
 public:
  /// It refers to `predictor`. Throws if its model cannot generate.
  explicit RowAnswerer(const Predictor& predictor);

  /// `refs` are of one source. Unless the options give a limit, an answer may be about twice as long as its reference.
  /// Throws if no row has a reference.
  ScoredAnswers answer(const Dataset& dataset, const std::vector<RowRef>& refs, const GenerationOptions& options);

 private:
  PromptEncoder encoder_;
  const Predictor& predictor_;
  std::optional<TextGenerator> generator_;
};

}  // namespace fettle
