#pragma once

#include "core/tasks/abilities.h"

/// What only some of the tasks that predict tokens can do. `ability` finds these too.
namespace fettle {

/// Each row also has an answer that is worse than its given one.
class HasRejectedAnswers {
 public:
  static constexpr const char* column = "rejected";  ///< Of `predictions.csv`.

  virtual ~HasRejectedAnswers() = default;

  virtual std::string rejected(Example target) const = 0;
};

/// It measures a model against the one that its training started from. The *outputs* of a row that the `Task` takes
/// are the model's, followed by that reference model's.
class HasReferenceModel {
 public:
  virtual ~HasReferenceModel() = default;
};

/// Its model guesses the tokens that a text's mask tokens stand for.
class FillsMasks {
 public:
  virtual ~FillsMasks() = default;

  /// For a worker that gives each token `MaskGuesses`.
  virtual ObjectiveSpec guessing_objective(int32_t mask_token, int64_t vocabulary) const = 0;
};

}  // namespace fettle
