#include "core/tasks/calibration.h"

#include <cmath>

#include "core/models/model_folder.h"
#include "core/tasks/run_results.h"

namespace fettle {

const HasCalibration* calibration_of(const Task& task) {
  const auto* able = ability<HasCalibration>(task);
  return able != nullptr && able->can_calibrate() ? able : nullptr;
}

Json fitted_calibration(const Json& model_config) {
  const Json stored = noted_in(model_config, "calibration");
  const Adjustments valid = Adjustments::in({{"fettle", stored}});
  Json fitted = Json::object();
  if (valid.temperature) fitted["temperature"] = *valid.temperature;
  if (!valid.thresholds.empty()) fitted["thresholds"] = valid.thresholds;
  if (valid.cutoff) fitted["cutoff"] = *valid.cutoff;
  if (const Json share = value_or(stored, "accuracy", Json()); share.is_number() && share > 0 && share < 1)
    fitted["accuracy"] = share;
  return fitted;
}

JudgedRows JudgedRows::restored(const RunResults& results) {
  auto [targets, outputs] = calibration_of(*results.task)->restore(results);
  return {results.task, std::move(targets), std::move(outputs)};
}

double JudgedRows::fit_temperature() const { return calibration_of(*task)->fit_temperature(targets, outputs); }

std::vector<ReliabilityBin> JudgedRows::reliability(double temperature) const {
  const TaskPointer scaled = calibration_of(*task)->adjusted({.temperature = temperature});
  return calibration_of(*scaled)->reliability(targets, outputs);
}

std::vector<Answered> JudgedRows::answered() const {
  std::vector<std::pair<double, bool>> rows;
  for (int64_t row = 0; row < outputs.rows(); ++row) {
    rows.emplace_back(std::fmax(task->certainty(outputs[row]).value().confidence, 0),  // NaN cannot be sorted.
                      task->predicted(outputs[row]) == task->given(targets[row]));
  }
  std::ranges::sort(rows, std::greater());
  std::vector<Answered> all;
  Answered so_far{};
  for (const auto& [confidence, is_right] : rows) {
    if (!all.empty() && so_far.confidence == confidence) all.pop_back();
    all.push_back(so_far = {confidence, so_far.rows + 1, so_far.right + (is_right ? 1 : 0)});
  }
  return all;
}

Json JudgedRows::report(std::optional<double> temperature, std::optional<double> cutoff) const {
  Json fields = {{"rows", outputs.rows()}, {"error_before", calibration_error(reliability(1))}};
  if (temperature)
    fields.update({{"error_after", calibration_error(reliability(*temperature))}, {"temperature", *temperature}});
  fields["cutoff"] = cutoff ? describe_cutoff(answered(), *cutoff) : Json();
  return fields;
}

double calibration_error(const std::vector<ReliabilityBin>& bins) {
  double gaps = 0;
  double count = 0;
  for (const ReliabilityBin& bin : bins) {
    gaps += bin.count * std::abs(bin.confidence - bin.correct);
    count += bin.count;
  }
  return count > 0 ? gaps / count : 0;
}

int64_t fewest_rows_for(double accuracy) { return static_cast<int64_t>(std::ceil(1 / (1 - accuracy) - 1e-6)); }

std::optional<double> cutoff_for(const std::vector<Answered>& answered, double accuracy) {
  for (size_t i = answered.size(); i-- > 0 && answered[i].rows >= fewest_rows_for(accuracy);) {
    if (answered[i].accuracy() < accuracy - 1e-12) continue;
    // Halfway to the next, so that rounding moves no row across.
    const double below = i + 1 < answered.size() ? answered[i + 1].confidence : answered[i].confidence * (1 - 1e-4);
    return (answered[i].confidence + below) / 2;
  }
  return std::nullopt;
}

Json describe_cutoff(const std::vector<Answered>& answered, double cutoff) {
  const auto end =
      std::ranges::partition_point(answered, [&](const Answered& some) { return some.confidence >= cutoff; });
  const Answered left = end == answered.begin() ? Answered{} : *std::prev(end);
  Json fields = {{"confidence", cutoff},
                 {"rows", left.rows},
                 {"coverage", static_cast<double>(left.rows) / static_cast<double>(answered.back().rows)}};
  if (left.rows == 0) return fields;
  const Interval ends = wilson_interval(left.accuracy(), static_cast<double>(left.rows));
  fields.update({{"accuracy", left.accuracy()}, {"interval", {ends.low, ends.high}}});
  return fields;
}

}  // namespace fettle
