#include "ui/pages/study/setting_plots.h"

#include <set>

#include "core/metrics/metrics.h"
#include "ui/models/format.h"
#include "ui/models/run_settings.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

namespace fettle::ui {
namespace {

/// Where a setting's values lie along an axis: numbers by their size or its logarithm, and anything else in a row.
struct SettingAxis {
  SettingAxis(const OptionSpec& option, const std::set<Json>& all) : option(option), values(all.begin(), all.end()) {
    is_numeric = std::ranges::all_of(values, [](const Json& value) { return value.is_number(); });
    is_logarithmic =
        is_numeric && values.front() > 0 && values.back().get<double>() >= 4 * values.front().get<double>();
  }

  double place_of(const Json& value) const {
    if (!is_numeric) return static_cast<double>(std::find(values.begin(), values.end(), value) - values.begin());
    return is_logarithmic ? std::log10(value.get<double>()) : value.get<double>();
  }

  std::map<double, QString> names() const {
    std::map<double, QString> named;
    for (const Json& value : values) named[place_of(value)] = setting_in_words(option, value);
    return named;
  }

  const OptionSpec& option;
  std::vector<Json> values;
  bool is_numeric = false;
  bool is_logarithmic = false;
};

}  // namespace

SettingPlots::SettingPlots() {
  grid_->setContentsMargins({});
  grid_->setSpacing(theme().size("pad"));
}

SettingPlots::Plot& SettingPlots::plot_of(const OptionSpec& option, const std::string& metric) {
  const auto known = std::ranges::find(plots_, std::string_view(option.key), &Plot::key);
  if (known != plots_.end()) return *known;
  auto* chart = new Chart(translated(option.label), metric_name(metric), tr("No trial has a score yet"));
  chart->setObjectName(QString("plot_") + option.key);
  chart->setAccessibleName(metric_name(metric) + " · " + translated(option.label));
  chart->setMinimumHeight(theme().size("field"));
  if (const Metric* shown = find_metric(metric); shown != nullptr && shown->range == Range::share)
    chart->set_value_limits(0, 1);
  QFrame* card = frame("card");
  column(card, "gap", "gap")->addWidget(chart);
  const auto place = static_cast<int>(plots_.size());
  grid_->addWidget(card, place / 2, place % 2);
  grid_->setColumnStretch(place % 2, 1);
  return plots_.emplace_back(Plot{option.key, chart});
}

void SettingPlots::show_trials(const Study& study, const std::string& winner) {
  for (const auto& setting : study.trials.at(0).settings.items()) {
    const OptionSpec* option = find_option(setting.key());
    const auto value_in = [&](const Trial& trial) { return trial.settings.value(setting.key(), Json()); };
    std::set<Json> values;
    for (const Trial& trial : study.trials) values.insert(value_in(trial));
    if (option == nullptr || values.size() < 2) continue;

    const SettingAxis axis(*option, values);
    std::multimap<double, const Trial*> along;
    for (const Trial& trial : study.trials) {
      if (trial.metrics.value(study.metric, Json()).is_number()) along.emplace(axis.place_of(value_in(trial)), &trial);
    }
    Plot& plot = plot_of(*option, study.metric);
    plot.curves = {};
    for (const auto& [place, trial] : along) {
      Group group = trial->state == Trial::State::completed ? finished : unfinished;
      if (trial == study.trials.data()) group = usual;
      if (trial->name == winner) group = best;
      plot.curves.at(group).steps.push_back(place);
      plot.curves.at(group).values.push_back(trial->metrics.at(study.metric));
    }
    using enum Series::Look;
    plot.chart->name_places(axis.names());
    plot.chart->show_series({{tr("Partly trained"), &plot.curves[unfinished], rings, 6},
                             {tr("Completed"), &plot.curves[finished], dots, 0},
                             {tr("Default"), &plot.curves[usual], dots, 2},
                             {tr("Winner"), &plot.curves[best], dots, 1}});
  }
}

}  // namespace fettle::ui
