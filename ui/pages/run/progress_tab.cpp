#include "ui/pages/run/progress_tab.h"

#include "ui/models/format.h"
#include "ui/widgets/theme.h"

namespace fettle::ui {

ProgressTab::ProgressTab(const RunFollower& follower, const RunList& runs) : follower_(follower), runs_(runs) {
  setObjectName("progress_tab");
  QVBoxLayout* content = scrolling_column(this, nullptr);
  content->addSpacing(theme().size("pad"));
  content->addWidget(warnings_);
  QHBoxLayout* figures = row(nullptr, "pad");
  for (const Figure& figure : figures_) {
    QVBoxLayout* card = add_card(figures, {}, 1);
    card->setSpacing(0);
    card->addWidget(figure.name);
    card->addWidget(figure.value);
  }
  content->addLayout(figures);
  QHBoxLayout* charts = row(nullptr, "pad");
  for (CurveCard* card : curves_) {
    card->setMinimumSize(theme().size("sidebar"), theme().size("sidebar") + theme().size("page"));
    charts->addWidget(card, 1);
  }
  curves_.back()->hide();
  content->addLayout(charts, 1);
  content->addWidget(samples_);
  device_grid_->setSpacing(theme().size("pad"));
  content->addLayout(device_grid_);
  content->addWidget(notes_);
  connect(&follower, &RunFollower::changed, this, &ProgressTab::refresh);
  connect(&runs, &RunList::changed, this, &ProgressTab::show_figures);
  connect(&runs, &RunList::changed, this, &ProgressTab::show_findings);
}

void ProgressTab::refresh() {
  if (!follower_.state()) return;
  show_figures();
  samples_->refresh();
  show_devices();
  for (CurveCard* card : curves_) card->show_runs({{{}, &follower_.history()}});
  show_step_metrics();
  show_findings();
}

/// Once, so that the user's choice of curves stays.
void ProgressTab::show_step_metrics() {
  const std::map<std::string, Curve>& metrics = follower_.history().step_metrics;
  if (metrics.size() < 2 || !curves_.back()->isHidden()) return;
  curves_[1]->choose(metrics.begin()->first);
  curves_[2]->choose(std::next(metrics.begin())->first);
  curves_[2]->show();
}

void ProgressTab::show_findings() {
  const RunList::Outcome* outcome = runs_.outcome_of(qt(follower_.run().path().string()));
  Findings warnings = outcome != nullptr && !follower_.is_live() ? outcome->doubts : Findings();
  Findings notes;
  for (const Finding& finding : follower_.findings()) {
    Findings& own = finding.severity == Severity::info ? notes : warnings;
    // What is found again at every evaluation would push the charts out of sight.
    if (finding.args.contains("step"))
      std::erase_if(own, [&](const Finding& earlier) { return earlier.code == finding.code; });
    own.push_back(finding);
  }
  std::ranges::stable_sort(warnings, {}, &Finding::severity);
  warnings_->set_findings(warnings);
  notes_->set_findings(notes);
}

void ProgressTab::show_figures() {
  const History& history = follower_.history();
  const auto show = [this](size_t index, const QString& name, bool known, const QString& value) {
    figures_.at(index).name->setText(name);
    figures_.at(index).name->setToolTip(as_tooltip(name));
    figures_.at(index).value->setText(known ? value : "–");
  };
  show(0, tr("Training loss"), history.step() > 0, number(history.loss.recent_mean(10), 3));
  const RunList::Entry* entry = runs_.find(qt(follower_.run().path().string()));
  for (size_t i = 1; const std::string& metric : main_metrics(history)) {
    // Once a run has ended, what matters is the model that it kept.
    Curve shown = curve_of(history, metric);
    const bool kept = !follower_.is_live() && !history.best_steps.empty();
    if (kept) shown.cut_after(history.best_steps.back());
    const QString name = kept ? tr("%1, kept from step %2").arg(metric_name(metric), number(history.best_steps.back()))
                              : metric_name(metric);
    // Until a score is known, `metric` is a classifier's, whatever the task.
    const bool known = !shown.values.empty();
    // A model that is saved in fewer bits is scored again, and Results shows that score.
    const Json saved = kept && entry != nullptr ? value_or(entry->metrics, metric.c_str(), Json()) : Json();
    const double value = saved.is_number() ? saved.get<double>() : shown.recent_mean(1);
    figures_.at(i).value->setObjectName("progress_" + qt(metric));
    show(i++, known ? name : CurveCard::tr("Validation score"), known, metric_value(metric, value));
  }
  show(3, tr("Tokens per second"), history.step() > 0, number(history.tokens_per_second()));
}

void ProgressTab::show_devices() {
  const std::vector<DeviceHistory>& devices = follower_.history().devices;
  if (devices.size() != devices_.size()) {
    clear(device_grid_);
    devices_.clear();
    for (int rank = 0; rank < std::ssize(devices); ++rank)
      device_grid_->addWidget(devices_.emplace_back(new DevicePanel(rank)), rank / 2, rank % 2);
  }
  const Json& workers = follower_.state()->workers;
  for (size_t rank = 0; rank < devices.size(); ++rank) {
    if (follower_.is_live()) {
      devices_[rank]->show_live(devices[rank]);
    } else {
      devices_[rank]->show_ended(devices[rank], workers.is_array() && rank < workers.size() ? workers[rank] : Json(),
                                 follower_.history().trained_seconds);
    }
  }
}

}  // namespace fettle::ui
