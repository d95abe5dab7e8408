#pragma once

#include <set>

#include "core/tasks/calibration.h"
#include "core/tasks/run_results.h"

namespace fettle {

/// What to change of a saved model's adjustments. Each is `temperature`, `thresholds` or `cutoff`.
struct CalibrationRequest {
  std::set<std::string> withdraw;  ///< These go first.
  std::set<std::string> apply;
  std::map<std::string, double> thresholds;  ///< By label, over any others.
  std::optional<double> accuracy;            ///< What the cut-off is for; by default as before.
};

/// A saved model with the rows that it is calibrated on.
struct Calibration {
  /// Throws unless the model is in a folder and its scores are probabilities. `scored_rows` is an evaluation's folder,
  /// or empty for the run's validation rows.
  Calibration(const fs::path& model_or_run, const fs::path& scored_rows);

  /// Changes the model's `config.json`, if anything is asked. An applied cut-off is fitted again, since confidences
  /// depend on the other two.
  void change(const CalibrationRequest& request);
  /// What `fettle calibrate --json` prints.
  Json describe() const;

  const Adjustments& applied() const { return calibration_of(*task)->adjustments(); }

  fs::path folder;
  Json config;
  TaskPointer task;                   ///< With what is applied.
  std::optional<JudgedRows> rows;     ///< A model that was copied out of its run has none.
  std::optional<double> temperature;  ///< The fitted one.
  double accuracy = usual_cutoff_accuracy;
};

}  // namespace fettle
