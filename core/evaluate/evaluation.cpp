#include "core/evaluate/evaluation.h"

#include "core/evaluate/findings.h"
#include "core/evaluate/labelled_file.h"
#include "core/evaluate/output_cache.h"
#include "core/evaluate/reference_model.h"
#include "core/evaluate/weights_checksum.h"
#include "core/inspect/test_leaks.h"
#include "core/predict/answer_scores.h"
#include "core/tasks/baselines.h"
#include "core/tasks/calibration.h"
#include "core/tasks/run_results.h"
#include "core/tasks/searching.h"
#include "core/tasks/token_abilities.h"
#include "core/tasks/windows.h"
#include "core/templates/chosen_template.h"

namespace fettle {
namespace {

/// The rows that a run was trained and validated on; nothing if they can no longer be read as they were.
std::optional<Dataset> dataset_of_run(const RunFolder& run, Config config, const Predictor& predictor) {
  config.set(options::test, nullptr);
  std::optional<Dataset> dataset;
  Findings said_before;
  collect(said_before, [&] {
    Dataset own = load_dataset(config, predictor.task().labels(), said_before, predictor.on_progress());
    if (own.task->labels() == predictor.task().labels() &&
        own.train.size() == value_or(read_json(run.summary()), "train_rows", size_t{0}))
      dataset = std::move(own);
  });
  if (!said_before.empty() && said_before.back().code == findings::cancelled.code) fail(said_before.back());
  return dataset;
}

/// With the temperature and the cut-off that came with the model, so both were fitted on other rows.
Json calibration_fields(const Predictor& predictor, const ExampleStore& targets, const Ragged<float>& outputs) {
  const HasCalibration* able = calibration_of(predictor.task());
  if (able == nullptr) return Json::object();
  const Adjustments& applied = able->adjustments();
  const Json fitted = fitted_calibration(predictor.model().folder.config);
  const JudgedRows rows{able->adjusted(applied), targets, outputs};
  const auto applied_or_fitted = [&](std::optional<double> own, const char* key) {
    return own || !fitted.contains(key) ? own : std::optional(fitted[key].get<double>());
  };
  Json fields = {{"calibration", rows.report(applied_or_fitted(applied.temperature, "temperature"),
                                             applied_or_fitted(applied.cutoff, "cutoff"))}};
  if (applied.thresholds.empty()) return fields;
  const Scores tuned = Scores::of(*rows.task->output_scorer(targets, outputs));
  fields.update({{"tuned_metrics", tuned.metrics}, {"tuned_intervals", tuned.intervals}});
  return fields;
}

Ragged<float> outputs_of_examples(Predictor& predictor, const Task& task, const fs::path& tokens) {
  if (ability<Searches>(task) != nullptr) return cached_outputs(predictor, ExampleStore::load(tokens));
  return ability<HasReferenceModel>(task) != nullptr ? outputs_with_reference(predictor, tokens)
                                                     : predictor.outputs_of(tokens);
}

}  // namespace

std::optional<RunFolder> run_of_model(const fs::path& model_or_run) {
  if (RunFolder run(model_or_run); run.is_run()) return run;
  std::error_code absent;
  const fs::path folder = fs::canonical(model_or_run, absent);
  if (absent) return std::nullopt;
  const RunFolder parent(folder.parent_path());
  return parent.model() == folder && parent.is_run() ? std::optional(parent) : std::nullopt;
}

fs::path tokenize_checked(const Predictor& predictor, const Dataset& scored, Findings& found) {
  if (ability<HasReferenceModel>(*scored.task) != nullptr) check_reference(predictor);
  const Tokenizer tokenizer = with_chosen_template(predictor.model().tokenizer, predictor.config());
  fs::path tokens = scored.task->tokenize(scored, tokenizer, predictor.truncation(), predictor.on_progress());
  append(found, scored.task->review_tokens(scored, tokens, tokenizer, predictor.model().folder.spec,
                                           predictor.truncation().max_length));
  throw_if_errors(found);
  return tokens;
}

ScoredRowSet score_rows(Predictor& predictor, const Dataset& scored, const fs::path& tokens, const Dataset* trained) {
  const Task& task = *scored.task;
  Ragged<float> outputs = outputs_by_row(task, tokens, outputs_of_examples(predictor, task, tokens));
  const ExampleStore targets = scored.targets(scored.validation);
  Scores scores = Scores::of(*task.output_scorer(targets, outputs));
  scores.baselines =
      trained != nullptr ? baselines_of(*trained, scored) : cross_fitted_baselines(scored, scored.validation);
  Json fields = scores.to_json();
  fields.update(calibration_fields(predictor, targets, outputs));
  return {std::move(outputs), std::move(fields)};
}

FileEvaluation evaluate_file(Predictor& predictor, const std::string& model, const fs::path& file,
                             const std::function<void()>& on_read, const std::optional<GenerationOptions>& generation) {
  std::optional<RowAnswerer> answerer;
  if (generation) answerer.emplace(predictor);
  const std::optional<RunFolder> run = run_of_model(model);
  std::optional<Config> training;
  Findings found;
  if (Findings unreadable; run) collect(unreadable, [&] { training = Config::load(run->config()); });
  LabelledFile labelled = read_labelled_file(predictor, file, training, found);
  const std::optional<Dataset> trained = training ? dataset_of_run(*run, *training, predictor) : std::nullopt;
  if (trained) append(found, review_test_leaks(*trained, labelled.dataset));
  if (training && !trained)
    found.push_back(findings::training_data_unavailable({{"path", training->value(options::train)}}));

  const Dataset& dataset = labelled.dataset;
  const fs::path tokens = tokenize_checked(predictor, dataset, found);
  if (on_read) on_read();
  ScoredAnswers answered = answerer ? answerer->answer(dataset, dataset.validation, *generation) : ScoredAnswers();
  answerer.reset();  // Its worker gives back its memory before the next one starts.
  append(found, answered.findings);
  ScoredRowSet scored = score_rows(predictor, dataset, tokens, trained ? &*trained : nullptr);
  if (generation) {
    const Scores exact = scores_of(answered.rows);
    scored.fields["metrics"].update(exact.metrics);
    scored.fields["intervals"].update(exact.intervals);
  }
  append(found, Scores::in(scored.fields).caveats());
  Json summary = {{"model", model},
                  {"file", labelled.config[options::test]},
                  {"task", dataset.task->traits().name},
                  {"labels", dataset.task->labels()},
                  {"matched_by", labelled.matched_by.empty() ? Json() : Json(labelled.matched_by)}};
  summary.update(scored.fields);
  const auto* with_labels = ability<HasLabels>(*dataset.task);
  summary["label_scores"] = with_labels != nullptr
                                ? with_labels->label_scores(dataset.targets(dataset.validation), scored.outputs)
                                : Json::array();
  summary["config"] = labelled.config.to_json();
  summary["weights"] = weights_checksum(predictor.model().folder, *dataset.task);
  return {std::move(labelled.dataset), std::move(scored.outputs), std::move(summary), std::move(found),
          std::move(answered.rows)};
}

Json FileEvaluation::answer() const {
  Json fields = summary;
  fields["labels"] = summary.at("label_scores");
  for (const char* stored_only : {"label_scores", "config", "weights"}) fields.erase(stored_only);
  fields["findings"] = findings;
  return fields;
}

void check_evaluation_folder(const fs::path& folder) {
  if (!path_exists(folder) || (fs::is_directory(folder) && fs::is_empty(folder))) return;
  if (!ScoredSet::is_evaluation(folder)) fail(findings::evaluation_folder_taken({{"path", folder.string()}}));
}

void FileEvaluation::save(const fs::path& folder) const {
  check_evaluation_folder(folder);
  const ScoredSet set{ScoredSet::Kind::file, folder};
  make_folder(folder);
  write_predictions(set.predictions(), dataset, outputs);
  answers.empty() ? void(fs::remove(set.answers())) : write_answers(set.answers(), answers);
  Json stored = summary;
  stored["findings"] = findings;
  write_json(set.summary(), stored);
}

}  // namespace fettle
