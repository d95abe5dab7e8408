#include "ui/pages/run/verdict.h"

#include "core/metrics/metrics.h"
#include "ui/models/format.h"

namespace fettle::ui {

std::vector<std::string> compared_metrics(const Json& comparison) {
  std::vector<const Metric*> known;
  for (const Metric& metric : all_metrics()) {
    const auto has_it = [&](const Json& run) { return run.at("metrics").contains(metric.name); };
    if (metric.is_compared && std::any_of(comparison.at("runs").begin(), comparison.at("runs").end(), has_it))
      known.push_back(&metric);
  }
  std::ranges::stable_sort(known, {}, &Metric::prominence);
  std::vector<std::string> names;
  for (size_t i = 0; i < std::min<size_t>(known.size(), 2); ++i) names.emplace_back(known[i]->name);
  // It says nothing of free answers, of which none ever matches.
  const auto matches = [](const Json& run) { return value_or(run.at("metrics"), "exact_match", 0.0) > 0; };
  if (!names.empty() && std::any_of(comparison.at("runs").begin(), comparison.at("runs").end(), matches))
    names = {names[0], "exact_match"};
  return names;
}

Json difference_of(const Json& comparison, size_t run, const std::string& metric) {
  for (const Json& difference : comparison.at("differences")) {
    if (difference.at("run") == run && difference.at("metric") == metric) return difference;
  }
  return {};
}

QString verdict_of(const Json& comparison, const QStringList& names) {
  const std::vector<std::string> metrics = compared_metrics(comparison);
  std::vector<Json> known;
  for (int run = 1; !metrics.empty() && run < names.size(); ++run) {
    if (const Json found = difference_of(comparison, run, metrics[0]); !found.is_null()) known.push_back(found);
  }
  if (known.empty())
    return translated(TR("These runs cannot be ranked, because they have no results on the same validation rows."));

  const std::string& metric = metrics[0];
  const double direction = find_metric(metric)->lower_is_better ? -1 : 1;
  const auto gain = [&](const Json& one) { return direction * one.at("difference").get<double>(); };
  const auto is_real = [](const Json& one) { return one.at("real").get<bool>(); };
  // A gain that is real goes before a larger one that may not be, and a loss that may be chance before a real one.
  const Json& best = *std::ranges::max_element(known, {}, [&](const Json& one) {
    return std::pair(is_real(one) ? std::copysign(1.0, gain(one)) : 0.0, gain(one));
  });
  const bool alone = known.size() == 1;
  const char* pattern = nullptr;
  if (!is_real(best)) {
    pattern = alone ? TR("\"{other}\" and \"{first}\" cannot be told apart. {metric} is {own} against {base} on {rows} "
                         "rows, which could be chance.")
                    : TR("No run is clearly better than \"{first}\". For \"{other}\", {metric} is {own} against {base} "
                         "on {rows} rows, which could be chance.");
  } else if (gain(best) > 0) {
    pattern = alone ? TR("\"{other}\" is better than \"{first}\". {metric} is {own} against {base} on {rows} rows, "
                         "which is more than chance.")
                    : TR("\"{other}\" gains most over \"{first}\". {metric} is {own} against {base} on {rows} rows, "
                         "which is more than chance.");
  } else {
    pattern = alone ? TR("\"{first}\" is better than \"{other}\". {metric} is {base} against {own} on {rows} rows, "
                         "which is more than chance.")
                    : TR("\"{first}\" is better than the others, even \"{other}\". {metric} is {base} against {own} on "
                         "{rows} rows, which is more than chance.");
  }
  return qt(fill_in(translated(pattern).toStdString(),
                    with_local_numbers({{"first", names[0].toStdString()},
                                        {"other", names[best.at("run").get<int>()].toStdString()},
                                        {"metric", metric_name(metric).toStdString()},
                                        {"own", metric_value(metric, best.at("to").get<double>()).toStdString()},
                                        {"base", metric_value(metric, best.at("from").get<double>()).toStdString()},
                                        {"rows", best.at("rows")}})));
}

QString signed_number(double value) { return (value < 0 ? "−" : "+") + number(std::abs(value), 3); }

}  // namespace fettle::ui
