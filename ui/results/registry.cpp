// What the window knows of each task's results, by the tasks' names.

#include "ui/results/classification/classification_view.h"
#include "ui/results/classification/guesses.h"

namespace fettle::ui {
namespace {

struct ResultsKind {
  MakeResultsView (*analyse)(const RunResults&);
  Guess (*guess)(const std::vector<Json>& given);  ///< Null where no constant answer makes sense.
};

const ResultsKind& results_kind_of(const Task& task) {
  static const std::map<std::string, ResultsKind> kinds = {
      {"single_label", {ClassificationView::analyse, commonest_answer}},
      {"multi_label", {ClassificationView::analyse, commonest_answer}},
      {"regression", {ClassificationView::analyse, median_answer}}};
  return kinds.at(task.traits().name);
}

}  // namespace

MakeResultsView analyse_results(const RunResults& results) { return results_kind_of(*results.task).analyse(results); }

std::optional<Guess> best_guess(const Task& task, const std::vector<Json>& given) {
  const auto guess = results_kind_of(task).guess;
  return guess != nullptr ? std::optional(guess(given)) : std::nullopt;
}

}  // namespace fettle::ui
