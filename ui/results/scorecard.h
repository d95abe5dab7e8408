#pragma once

#include "core/tasks/run_results.h"

/// How good a model is, in a few figures. All of this is slow, and may run on any thread.
namespace fettle::ui {

/// The best that can be done without reading a text.
struct ConstantGuess {
  Json answer;
  std::string words;  ///< The answer as it is shown.
};

/// It goes by the list in `registry.cpp`, and gives nothing for a task that cannot be guessed. `given` is not empty.
std::optional<ConstantGuess> best_guess(const Task& task, const std::vector<Json>& given);

struct Scorecard {
  /// What a run from an earlier release has not stored is worked out from its rows.
  explicit Scorecard(const RunResults& results);

  Scores scores;
  Findings notices;  ///< What a reader of the scores has to know, the most pressing first.
};

/// The headline metrics among these and, if none of those is compared, the first that is.
std::vector<std::string> headline_metrics(const Json& metrics);

/// Only the notice of a model that does no better than guessing.
Findings doubts_about(const RunResults& results);

}  // namespace fettle::ui
