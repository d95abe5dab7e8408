#include "core/base/text.h"
#include "core/metrics/metrics.h"
#include "core/report/line_chart.h"
#include "core/report/sections.h"

namespace fettle::report {
namespace {

/// A report is passed on, so it gives a file's name and not the folders above it.
std::string setting_text(const OptionSpec& option, const Json& value) {
  if (value.is_boolean()) return value == true ? "Yes" : "No";
  if (value.is_structured()) {
    std::vector<std::string> parts;
    for (const auto& item : value.items())
      parts.push_back((value.is_object() ? item.key() + ": " : "") + as_cell(item.value()));
    return excerpt(join(parts, ", "), 400);
  }
  const std::string text = as_cell(value);
  if (option.type == OptionType::choice) return replace_all(text, "_", " ");
  const bool is_path = option.type == OptionType::path || option.type == OptionType::model ||
                       option.type == OptionType::path_or_fraction;
  return is_path && text.starts_with('/') ? (fs::path(text) / "").parent_path().filename().string() : text;
}

TableRows setting_rows(const Config& config, const std::function<bool(const OptionSpec&)>& is_wanted) {
  TableRows rows;
  for (const OptionSpec* option : all_options()) {
    if (config.has(*option) && is_wanted(*option))
      rows.push_back({option->label, setting_text(*option, config.value(*option))});
  }
  return rows;
}

bool is_about_data(const OptionSpec& option) { return std::string_view(option.key).starts_with("data."); }

Html side_by_side(const TableRows& rows) {
  const auto middle = rows.begin() + (std::ssize(rows) + 1) / 2;
  return tag("div", table_of({}, TableRows(rows.begin(), middle)) + table_of({}, TableRows(middle, rows.end())),
             "sides");
}

}  // namespace

Html data_part(const Json& summary, const Config& config) {
  TableRows rows = setting_rows(config, [&](const OptionSpec& option) {
    return is_about_data(option) && config.value(option) != option.default_value();
  });
  for (const auto& [key, name] : {std::pair{"train_rows", "Training rows"},
                                  {"validation_rows", "Validation rows"},
                                  {"test_rows", "Test rows"},
                                  {"rows", "Rows"}}) {
    if (const Json count = value_or(summary, key, Json()); count.is_number()) rows.push_back({name, grouped(count)});
  }
  if (const Json labels = value_or(summary, "labels", Json()); !labels.empty())
    rows.push_back({"Number of labels", grouped(static_cast<int64_t>(labels.size()))});
  return side_by_side(rows);
}

Html settings_part(const Config& config) {
  return side_by_side(setting_rows(config, [](const OptionSpec& option) { return !is_about_data(option); }));
}

Html curves_part(const History& history) {
  const auto validation = [&](const std::string& name, const std::string& metric) {
    const auto found = history.metrics.find(metric);
    return ChartLine{name, found != history.metrics.end() ? found->second : Curve(), true};
  };
  Html charts = line_chart("Loss", {{"Training", history.loss}, validation("Validation", "loss")});
  std::vector<ChartLine> bounded;  // These share a scale.
  for (const Metric& metric : all_metrics()) {
    if (metric.prominence > Prominence::headline || !history.metrics.contains(metric.name)) continue;
    if (metric.range == Range::positive) {
      charts += line_chart("Validation", {validation(metric.label, metric.name)});
    } else if (bounded.size() < 2) {
      bounded.push_back(validation(metric.label, metric.name));
    }
  }
  charts += line_chart("Validation", bounded);
  return charts.source().empty() ? Html() : tag("div", charts, "sides");
}

}  // namespace fettle::report
