#include "core/tasks/baselines.h"

#include "core/data/split.h"
#include "core/metrics/scores.h"
#include "core/tasks/abilities.h"
#include "core/tasks/searching.h"

namespace fettle {
namespace {

using BaselineAnswers = HasBaselines::Answers;

Json score_baselines(const std::vector<BaselineAnswers>& baselines, DatasetRows scored, const char* fitted_on) {
  const Task& task = *scored.dataset.task;
  std::vector<Json> given;
  for (const RowRef ref : scored.refs) given.push_back(task.given(scored.dataset.target(ref)));
  Json all = Json::object();
  for (const BaselineAnswers& baseline : baselines) {
    const Scores scores =
        Scores::of(*(baseline.is_constant ? task.scorer(given, std::vector<Json>(given.size(), baseline.answers.at(0)))
                                          : task.scorer(given, baseline.answers)));
    all[baseline.name] = {{"metrics", scores.metrics}, {"intervals", scores.intervals}, {"fitted_on", fitted_on}};
    if (baseline.is_constant) all[baseline.name]["answer"] = baseline.answers[0];
  }
  return all;
}

/// Each stratum is dealt evenly, so that no fold lacks the label that the others have most of.
std::vector<int64_t> drawn_folds(const Dataset& dataset, const std::vector<RowRef>& rows) {
  constexpr int64_t usual_folds = 5;
  return deal_folds(dataset.task->strata(dataset.targets(rows)), usual_folds, /*seed=*/1);
}

}  // namespace

Json baselines_of(const Dataset& trained, const Dataset& scored) {
  const auto* able = ability<HasBaselines>(*trained.task);
  if (able == nullptr || trained.train.empty() || scored.validation.empty()) return Json::object();
  const DatasetRows asked{scored, scored.validation};
  return score_baselines(able->baseline_answers({trained, trained.train}, asked, 1), asked, "training");
}

Json cross_fitted_baselines(const Dataset& dataset, const std::vector<RowRef>& rows, std::vector<int64_t> folds) {
  const auto* able = ability<HasBaselines>(*dataset.task);
  if (able == nullptr || rows.size() < 2) return Json::object();
  // A search by words learns nothing. Each fold of a cross-validation has searched passages of its own.
  if (const DatasetRows all{dataset, rows}; ability<Searches>(*dataset.task) != nullptr)
    return folds.empty() ? score_baselines(able->baseline_answers(all, all, 1), all, "nothing") : Json::object();
  if (folds.empty()) folds = drawn_folds(dataset, rows);
  const int64_t count = *std::ranges::max_element(folds) + 1;
  std::vector<BaselineAnswers> pooled;
  for (int64_t fold = 0; fold < count; ++fold) {
    std::array<std::vector<RowRef>, 2> sides;
    for (size_t row = 0; row < rows.size(); ++row) sides[folds[row] == fold ? 1 : 0].push_back(rows[row]);
    if (sides[0].empty()) return Json::object();
    const std::vector<BaselineAnswers> own =
        able->baseline_answers({dataset, sides[0]}, {dataset, sides[1]}, 2 / static_cast<double>(count));
    for (size_t i = 0; i < own.size(); ++i) {
      if (pooled.size() == i) pooled.push_back({own[i].name, std::vector<Json>(rows.size())});
      for (size_t row = 0, next = 0; row < rows.size(); ++row) {
        if (folds[row] == fold) pooled[i].answers[row] = own[i].answers[own[i].is_constant ? 0 : next++];
      }
    }
  }
  return score_baselines(pooled, {dataset, rows}, "folds");
}

}  // namespace fettle
