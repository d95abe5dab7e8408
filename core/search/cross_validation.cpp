#include "core/search/cross_validation.h"

#include <numeric>

#include "core/examples/logits_file.h"
#include "core/runs/origin.h"
#include "core/runs/train_state.h"
#include "core/search/findings.h"
#include "core/search/study_start.h"
#include "core/tasks/baselines.h"
#include "core/tasks/run_results.h"
#include "core/tasks/windows.h"
#include "core/training/fingerprints.h"

namespace fettle {
namespace {

void plan_folds(Study& study) {
  const auto failed = std::ranges::find(study.trials, Trial::State::failed, &Trial::state);
  if (failed == study.trials.end()) return;
  append(study.findings, failed->errors);
  study.ending = Study::Ending::failed;
}

/// What each row's own fold said of it, in the order of the file.
struct OutOfFold {
  explicit OutOfFold(const Study& study) {
    std::vector<RowRef> refs;
    std::vector<int64_t> fold_of;
    Ragged<float> all;
    for (int64_t fold = 0; fold < std::ssize(study.trials); ++fold) {
      const Ragged<float> own = read_fold(study.run_of(study.trials[fold]));
      for (int64_t row = 0; row < own.rows(); ++row) all.add(own[row]);
      refs.insert(refs.end(), dataset.validation.begin(), dataset.validation.end());
      fold_of.resize(refs.size(), fold);
    }
    std::vector<int64_t> order(refs.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](int64_t place) { return refs[place].index; });
    dataset.validation.clear();
    for (const int64_t place : order) {
      dataset.validation.push_back(refs[place]);
      folds.push_back(fold_of[place]);
      outputs.add(all[place]);
    }
  }

  Dataset dataset;  ///< The rows are its `validation`.
  Ragged<float> outputs;
  std::vector<int64_t> folds;

 private:
  /// Reads the data as the fold's run did, and gives that run's outputs.
  Ragged<float> read_fold(const RunFolder& run) {
    Config config = Config::load(run.config());
    config.set("hardware", nullptr, {});
    config.set(options::worker_devices, "cpu");
    PreflightResult checked = preflight(
        config, [&] { return find_hardware(config); }, [](const Progress&) {});
    if (fingerprints_of(checked).at("data") != Origin::load(run).fingerprints.at("data"))
      fail(findings::fold_data_changed());
    dataset = std::move(checked.dataset);
    const fs::path kept = run.best(read_json(run.summary()).at("best_step"));
    return outputs_by_row(*dataset.task, checked.tokens, load_logits(kept / checkpoint_files::logits));
  }
};

/// Each metric's standard deviation between the folds.
Json spread_between(const std::vector<Trial>& folds, const Json& metrics) {
  Json spread = Json::object();
  const auto count = static_cast<double>(folds.size());
  for (const auto& item : metrics.items()) {
    const auto value = [&](const Trial& fold) { return value_or(fold.metrics, item.key().c_str(), 0.0); };
    double mean = 0;
    double squares = 0;
    for (const Trial& fold : folds) mean += value(fold) / count;
    for (const Trial& fold : folds) squares += std::pow(value(fold) - mean, 2);
    spread[item.key()] = std::sqrt(squares / (count - 1));
  }
  return spread;
}

Json conclude_folds(Study& study) {
  const OutOfFold pooled(study);
  const Dataset& dataset = pooled.dataset;
  Scores scores = Scores::of(*dataset.task->output_scorer(dataset.targets(dataset.validation), pooled.outputs));
  scores.baselines = cross_fitted_baselines(dataset, dataset.validation, pooled.folds);
  write_predictions(ScoredSet{ScoredSet::Kind::file, study.folder}.predictions(), dataset, pooled.outputs);

  Json summary = {{"model", study.model}, {"task", dataset.task->traits().name}, {"labels", dataset.task->labels()}};
  summary.update(scores.to_json());
  summary["deviations"] = spread_between(study.trials, scores.metrics);
  for (int64_t fold = 0; fold < std::ssize(study.trials); ++fold) {
    const Trial& trial = study.trials[fold];
    summary["folds"].push_back({{"fold", fold + 1},
                                {"name", trial.name},
                                {"run", study.run_of(trial).path().string()},
                                {"rows", std::ranges::count(pooled.folds, fold)},
                                {"metrics", trial.metrics}});
  }
  // The result views find the rows' other columns through this.
  Config source = Config::load(study.run_of(study.trials[0]).config());
  source.set(options::fold, nullptr);
  summary["config"] = source.to_json();
  return summary;
}

}  // namespace

const StudyKind cross_validation_kind = {"cross-validation", plan_folds, conclude_folds};

Study start_cross_validation(Config request, const fs::path& folder, const OnProgress& on_progress) {
  Findings notes;
  if (const Json file = request.value(options::validation); file.is_string())
    notes.push_back(findings::validation_file_unused({{"path", file}}));
  for (const OptionSpec* unused : std::initializer_list<const OptionSpec*>{&options::validation, &options::test,
                                                                           &options::fold, &options::patience})
    request.set(*unused, nullptr);
  // Keeping the best of several evaluations would let a fold's own rows choose the model that is scored on them.
  request.set(options::eval_every, options::eval_every.max);
  request.set(options::samples, 0);
  request.set(options::answered_rows, 0);

  NewStudy made(cross_validation_kind.name, request, folder);
  if (std::optional<Study> earlier = made.take_up_earlier(Json::object())) return std::move(*earlier);
  made.study.findings = notes;
  for (int64_t fold = 1; fold <= request[options::folds]; ++fold)
    made.study.trials.push_back({.name = "fold-" + std::to_string(fold), .settings = {{options::fold.key, fold}}});
  made.study.planned_runs = static_cast<double>(made.study.trials.size());
  made.check(made.study.trials[0], on_progress);
  return made.enqueue();
}

}  // namespace fettle
