#include "ui/pages/study/trial_table.h"

#include "core/metrics/metrics.h"
#include "ui/models/format.h"
#include "ui/models/run_settings.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/tables.h"

namespace fettle::ui {
namespace {

QString name_of_trial(const Trial& trial) {
  const QString name = qt(trial.name);
  if (name == "default") return TrialTable::tr("Default");
  return (name.startsWith("fold") ? TrialTable::tr("Fold %1") : TrialTable::tr("Trial %1")).arg(name.section('-', 1));
}

QString state_of_trial(const Trial& trial) {
  const std::array names = {TR("Waiting"),   TR("Waiting"),     TR("Running"), TR("Paused"),
                            TR("Completed"), TR("Ended early"), TR("Failed")};
  return translated(names.at(static_cast<size_t>(trial.state)));
}

/// The study's own first, then the other leading ones that any trial has.
std::vector<std::string> metrics_of_trials(const Study& study) {
  std::vector<std::string> metrics = {study.metric};
  for (const Metric& metric : all_metrics()) {
    const auto has_it = [&](const Trial& trial) { return trial.metrics.contains(metric.name); };
    if (metric.prominence <= Prominence::headline && metric.name != study.metric &&
        std::ranges::any_of(study.trials, has_it))
      metrics.emplace_back(metric.name);
  }
  return metrics;
}

}  // namespace

TrialTable::TrialTable() : view_(table_view(&model_, "trials", tr("Runs"))) {
  column(this)->addWidget(view_);
  view_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  view_->setSelectionMode(QAbstractItemView::SingleSelection);
  view_->setToolTip(tr("Double-click a row to open its run."));
  const auto open = [this](const QModelIndex& index) {
    if (!runs_.value(index.row()).isEmpty()) Q_EMIT run_wanted(runs_.value(index.row()));
  };
  connect(view_, &QTableView::activated, this, open);
  add_context_menu(view_, [this, open](QMenu& menu, const QModelIndex& clicked) {
    menu.addAction(tr("Open"), this, [open, clicked] { open(clicked); })->setObjectName("open_run");
  });
}

void TrialTable::show_trials(const Study& study, const std::string& winner) {
  QStringList headers = {tr("Run"), tr("Status")};
  Options varied;
  for (const auto& setting : study.trials.at(0).settings.items()) {
    const OptionSpec* option = find_option(setting.key());
    if (option == nullptr || option == &options::fold) continue;
    varied.push_back(option);
    headers << translated(option->label);
  }
  headers << tr("Steps");
  const std::vector<std::string> metrics = metrics_of_trials(study);
  for (const std::string& metric : metrics) headers << metric_name(metric);

  std::vector<QStringList> cells;
  runs_.clear();
  for (const Trial& trial : study.trials) {
    runs_ << (trial.total_steps > 0 ? qt(study.run_of(trial).path().string()) : QString());
    QStringList& line = cells.emplace_back();
    line << name_of_trial(trial) << (trial.name == winner ? tr("Winner") : state_of_trial(trial));
    for (const OptionSpec* option : varied)
      line << setting_in_words(*option, trial.settings.value(option->key, Json()));
    const auto count = [](int64_t steps) { return number(static_cast<double>(steps)); };
    line << (trial.total_steps > 0 ? tr("%1 of %2").arg(count(trial.steps), count(trial.total_steps)) : "–");
    for (const std::string& metric : metrics) {
      const Json score = trial.metrics.value(metric, Json());
      line << (score.is_number() ? metric_value(metric, score.get<double>()) : "–");
    }
  }
  const bool same_shape = cells.size() == cells_.size() && cells[0].size() == cells_[0].size();
  cells_ = std::move(cells);
  // A reset would take the selection away every second.
  if (same_shape) return view_->viewport()->update();
  model_.fill(
      headers, cells_.size(), [this](int line, int place) { return cells_.at(line).at(place); }, 2);
  view_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
  view_->setFixedHeight((model_.rowCount() + 1) * theme().size("control") + theme().size("gap"));
}

}  // namespace fettle::ui
