// What the window knows of each task's results, by the tasks' names.

#include "ui/models/format.h"
#include "ui/results/chat/answers_view.h"
#include "ui/results/chat/chat_tab.h"
#include "ui/results/classification/classification_view.h"
#include "ui/results/classification/guesses.h"
#include "ui/results/embedding/rankings_view.h"
#include "ui/results/embedding/search_tab.h"
#include "ui/results/language_modeling/fill_tab.h"
#include "ui/results/preference/pairs_view.h"
#include "ui/results/token_classification/entities_view.h"
#include "ui/results/token_classification/tagging_tab.h"
#include "ui/results/try_tab.h"

namespace fettle::ui {
namespace {

struct ResultsKind {
  MakeResultsView (*analyse)(const RunResults&);
  ConstantGuess (*guess)(const std::vector<Json>& given);  ///< Null where no constant answer makes sense.
  /// Null for the usual one. `config` is the run's resolved one.
  QWidget* (*try_tab)(const RunFollower& follower, JobList& jobs, const Json& config) = nullptr;
};

/// Only an encoder's run has settled a share to mask.
QWidget* try_plain_text(const RunFollower& follower, JobList& jobs, const Json& config) {
  if (config.value(Json::json_pointer("/training/mask_share"), Json()).is_number()) return new FillTab(follower, jobs);
  return ChatTab::for_plain_text(follower, jobs, config);
}

ConstantGuess no_entities(const std::vector<Json>& /*given*/) {
  return {Json::array(), translated(TR("no entity")).toStdString()};
}

const std::map<std::string, ResultsKind>& results_kinds() {
  static const std::map<std::string, ResultsKind> kinds = {
      {"single_label", {ClassificationView::analyse, commonest_answer}},
      {"multi_label", {ClassificationView::analyse, commonest_answer}},
      {"regression", {ClassificationView::analyse, median_answer}},
      {"token_classification", {EntitiesView::analyse, no_entities, TaggingTab::make}},
      {"embedding", {RankingsView::analyse, nullptr, SearchTab::make}},
      {"reranking", {RankingsView::analyse, nullptr, SearchTab::make}},
      {"chat", {AnswersView::analyse, nullptr, ChatTab::for_dialogues}},
      {"preference", {PairsView::analyse, nullptr, ChatTab::for_dialogues}},
      {"language_modeling", {AnswersView::analyse, nullptr, try_plain_text}}};
  return kinds;
}

const ResultsKind& results_kind_of(const Task& task) { return results_kinds().at(task.traits().name); }

}  // namespace

MakeResultsView analyse_results(const RunResults& results) { return results_kind_of(*results.task).analyse(results); }

QWidget* make_own_try_tab(const RunFollower& follower, JobList& jobs) {
  const Json config = try_parse_json(follower.state()->config.toStdString());
  const Json::json_pointer task("/data/task");
  const auto kind = results_kinds().find(config.contains(task) ? as_cell(config[task]) : "");
  if (kind == results_kinds().end() || kind->second.try_tab == nullptr) return nullptr;
  return kind->second.try_tab(follower, jobs, config);
}

std::optional<ConstantGuess> best_guess(const Task& task, const std::vector<Json>& given) {
  const auto guess = results_kind_of(task).guess;
  return guess != nullptr ? std::optional(guess(given)) : std::nullopt;
}

}  // namespace fettle::ui
