#include "core/artifacts/validation_scores.h"

#include "core/metrics/intervals.h"
#include "core/tasks/baselines.h"
#include "core/tasks/calibration.h"

namespace fettle {

void add_validation_scores(const PreflightResult& checked, const Ragged<float>& outputs, Json& fields, Json& config) {
  const Dataset& dataset = checked.dataset;
  const ExampleStore targets = dataset.targets(dataset.validation);
  fields["validation_rows"] = outputs.rows();
  fields["intervals"] = intervals_of(*dataset.task->output_scorer(targets, outputs));
  fields["baselines"] = baselines_of(dataset, dataset);
  const HasCalibration* able = calibration_of(*dataset.task);
  if (able == nullptr) return;

  const Adjustments applied = Adjustments::in(config);
  const JudgedRows rows{able->adjusted(applied), targets, outputs};
  const double temperature = rows.fit_temperature();
  const std::optional<double> cutoff = cutoff_for(rows.answered(), usual_cutoff_accuracy);
  fields["calibration"] = rows.report(temperature, cutoff);
  config["fettle"]["calibration"] = {{"temperature", temperature}, {"accuracy", usual_cutoff_accuracy}};
  if (cutoff) config["fettle"]["calibration"]["cutoff"] = *cutoff;
  if (applied.thresholds.empty()) return;
  fields["tuned_intervals"] = intervals_of(*rows.task->output_scorer(targets, outputs));
  config["fettle"]["calibration"]["thresholds"] = applied.thresholds;
}

}  // namespace fettle
