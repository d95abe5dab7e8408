#pragma once

#include "core/predict/generation_options.h"
#include "core/predict/predictor.h"
#include "core/tasks/answers.h"
#include "core/tasks/dataset.h"

/// Scoring a trained model on labelled rows.
namespace fettle {

/// The run that a model is from, if it is given as that run or as its `model` folder.
std::optional<RunFolder> run_of_model(const fs::path& model_or_run);

struct ScoredRowSet {
  Ragged<float> outputs;
  /// `rows`, `metrics`, `intervals` and `baselines`; where the task has them, `calibration`, and `tuned_metrics` with
  /// `tuned_intervals`. `metrics` are of the model as it was trained, and the tuned ones under its thresholds.
  Json fields;
};

/// The file of tokens for the validation rows of `scored`, which has no others. Adds warnings to `found`, and throws
/// with the errors.
fs::path tokenize_checked(const Predictor& predictor, const Dataset& scored, Findings& found);

/// Has the model answer those rows. Nothing is fitted or tuned on them but the baselines, and those only where
/// `trained` is null.
ScoredRowSet score_rows(Predictor& predictor, const Dataset& scored, const fs::path& tokens, const Dataset* trained);

struct FileEvaluation {
  /// Writes a folder that `RunResults` loads. It replaces an earlier evaluation, and refuses any other content.
  void save(const fs::path& folder) const;
  /// What `fettle evaluate --json` prints.
  Json answer() const;

  Dataset dataset;  ///< The file's rows are its `validation`.
  Ragged<float> outputs;
  Json summary;  ///< The fields of `score_rows`, and what was scored.
  Findings findings;
  std::vector<ScoredAnswer> answers = {};  ///< If any were generated.
};

/// Throws unless `FileEvaluation::save` would accept the folder.
void check_evaluation_folder(const fs::path& folder);

/// `model` is the name that `predictor` was made with. Its config may name the file's columns and dialect.
/// With `generation`, the model also answers each row, which gives `exact_match`.
/// `on_read` is called once the file has passed its checks, and before a worker starts.
FileEvaluation evaluate_file(Predictor& predictor, const std::string& model, const fs::path& file,
                             const std::function<void()>& on_read = {},
                             const std::optional<GenerationOptions>& generation = {});

}  // namespace fettle
