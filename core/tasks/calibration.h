#pragma once

#include "core/tasks/abilities.h"

/// Whether a model's confidence can be believed, and where to cut it off. `docs/scores.md` describes the JSON.
namespace fettle {

inline constexpr double usual_cutoff_accuracy = 0.95;

/// Null unless the task's scores are probabilities.
const HasCalibration* calibration_of(const Task& task);

/// What was fitted for a model, applied or not: any of `temperature`, `thresholds`, and a `cutoff` with its `accuracy`.
/// It lies in the model's config, under `fettle.calibration`. An entry of the wrong type is left out.
Json fitted_calibration(const Json& model_config);

/// The rows that have at least some confidence.
struct Answered {
  double confidence;
  int64_t rows;
  int64_t right;

  double accuracy() const { return rows > 0 ? static_cast<double>(right) / static_cast<double>(rows) : 0; }
};

/// A model's outputs beside the right answers. Its task has `calibration_of`, and the adjustments that are in force.
struct JudgedRows {
  /// Of stored results, with no adjustments.
  static JudgedRows restored(const RunResults& results);

  double fit_temperature() const;
  /// Under this temperature, whatever the task's is.
  std::vector<ReliabilityBin> reliability(double temperature) const;
  /// For each confidence that occurs, from the highest down.
  std::vector<Answered> answered() const;
  /// A summary's `calibration`: the error without and with a temperature, and what a cut-off leaves.
  Json report(std::optional<double> temperature, std::optional<double> cutoff) const;

  TaskPointer task;
  ExampleStore targets;
  Ragged<float> outputs;
};

/// The mean gap between confidence and the share that is right.
double calibration_error(const std::vector<ReliabilityBin>& bins);

/// The lowest cut-off from which this share of the rows is right. It must leave enough rows for one mistake to be
/// allowed, or else there is none.
std::optional<double> cutoff_for(const std::vector<Answered>& answered, double accuracy);
int64_t fewest_rows_for(double accuracy);
/// What a cut-off leaves: `{ "confidence", "rows", "coverage", "accuracy", "interval" }`.
Json describe_cutoff(const std::vector<Answered>& answered, double cutoff);

}  // namespace fettle
