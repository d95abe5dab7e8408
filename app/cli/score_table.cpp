#include "app/cli/score_table.h"

#include "core/base/printable.h"
#include "core/base/text.h"
#include "core/metrics/metrics.h"

namespace fettle::cli {

std::string aligned(const std::vector<std::vector<std::string>>& lines) {
  std::vector<size_t> widths(lines[0].size());
  for (const auto& cells : lines) {
    for (size_t i = 0; i < cells.size(); ++i) widths[i] = std::max(widths[i], cells[i].size());
  }
  std::string text;
  for (const auto& cells : lines) {
    std::string line;
    for (size_t i = 0; i < cells.size(); ++i)
      line += "  " + cells[i] + std::string(widths[i] - cells[i].size() + 1, ' ');
    text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  }
  return text;
}

std::string score_cell(const Scores& scores, const char* metric) {
  const Json value = value_or(scores.metrics, metric, Json());
  if (!value.is_number()) return "";
  const std::optional<Interval> ends = scores.interval(metric);
  return format_fixed(value, 4) +
         (ends ? " (" + format_fixed(ends->low, 3) + " to " + format_fixed(ends->high, 3) + ")" : "");
}

std::string score_table(const Scores& scores, const std::string& rows_are) {
  std::vector<Scores> columns = {scores};
  std::vector<std::vector<std::string>> lines = {{"", "Model"}};
  bool cross_fitted = false;
  for (const auto& baseline : scores.baselines.items()) {
    columns.push_back(Scores::in(baseline.value()));
    lines[0].emplace_back(baseline_label(baseline.key()));
    cross_fitted = cross_fitted || baseline.value().value("fitted_on", "") == "folds";
  }
  for (const Metric& metric : all_metrics()) {
    if (metric.prominence == Prominence::minor || score_cell(scores, metric.name).empty()) continue;
    lines.push_back({metric.name});
    for (const Scores& column : columns) lines.back().push_back(score_cell(column, metric.name));
  }
  return "On " + std::to_string(scores.rows) + (rows_are.empty() ? "" : " " + printable(rows_are)) +
         (scores.rows == 1 ? " row" : " rows") + ", with 95 % intervals:\n" + aligned(lines) +
         (cross_fitted ? "  The baselines answered each fold of these rows after being fitted on the others.\n" : "");
}

std::string tuned_line(const Json& summary, const std::string& prefix) {
  const Scores tuned{.metrics = summary.value(prefix + "tuned_metrics", Json::object()),
                     .intervals = summary.value(prefix + "tuned_intervals", Json::object())};
  std::vector<std::string> parts;
  for (const Metric& metric : all_metrics()) {
    if (const std::string cell = score_cell(tuned, metric.name); metric.is_compared && !cell.empty())
      parts.push_back(std::string(metric.name) + " " + cell);
  }
  return parts.empty()
             ? ""
             : "These scores use no thresholds. With the model's own, which predictions use: " + join(parts, ", ") +
                   '\n';
}

std::string calibration_line(const Json& calibration) {
  if (!calibration.is_object()) return "";
  const auto figure = [&](const char* key, int decimals) {
    return format_fixed(calibration.value(key, 0.0), decimals);
  };
  std::string line = "Calibration error: " + figure("error_before", 3);
  if (calibration.contains("temperature"))
    line += ", and " + figure("error_after", 3) + " with a temperature of " + figure("temperature", 2);
  if (const Json cutoff = calibration.value("cutoff", Json()); cutoff.is_object()) {
    const auto percent = [](const Json& share) { return format_fixed(100 * share.get<double>(), 1); };
    line += "\nFrom a confidence of " + format_fixed(cutoff.at("confidence"), 3) +
            " up: " + to_text(cutoff.at("rows")) + " rows, which is " + percent(cutoff.at("coverage")) + " % of all";
    if (cutoff.at("rows") > 0) {
      line += "; " + percent(cutoff.at("accuracy")) + " % of them are right (" + percent(cutoff.at("interval").at(0)) +
              " to " + percent(cutoff.at("interval").at(1)) + ")";
    }
  }
  return line + '\n';
}

}  // namespace fettle::cli
