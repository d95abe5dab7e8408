#include "ui/widgets/curve_card.h"

#include "core/metrics/metrics.h"
#include "ui/models/format.h"
#include "ui/widgets/theme.h"

namespace fettle::ui {

const Curve& curve_of(const History& history, const std::string& metric) {
  static const Curve none;
  return history.metrics.contains(metric) ? history.metrics.at(metric) : none;
}

std::array<std::string, 2> main_metrics(const History& history) {
  return leading_metrics([&](const Metric& metric) {
    return metric.prominence <= Prominence::headline &&
           (history.metrics.contains(metric.name) || history.step_metrics.contains(metric.name));
  });
}

CurveCard::CurveCard(const char* name, const QString& first) {
  setProperty("role", "card");
  setObjectName(name);
  chart_->setObjectName(QString(name) + "_chart");
  choice_->setAccessibleName(tr("What to draw"));
  choice_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  choice_->addItem(tr("Loss"), "loss");
  choice_->addItem(tr("Validation score"), "scores");
  choice_->addItem(tr("Learning rate"), "learning_rate");
  choice_->addItem(tr("Gradient norm"), "grad_norm");
  choice_->addItem(tr("Tokens per second"), "speed");
  choice_->setCurrentIndex(choice_->findData(first));
  smoothing_->setValue(50);
  smoothing_->setFixedWidth(theme().size("field") / 3);
  name_for_all(smoothing_, tr("Smoothing"));
  logarithmic_->setCheckable(true);
  name_for_all(logarithmic_, tr("Logarithmic scale"));
  QPushButton* save = icon_button("save", tr("Save as PNG, PDF or CSV"));

  save->setObjectName("save_chart");
  QHBoxLayout* tools = row();
  tools->addWidget(choice_);
  tools->addStretch();
  tools->addWidget(smoothing_name_);
  for (QWidget* tool : std::initializer_list<QWidget*>{smoothing_, logarithmic_, save}) tools->addWidget(tool);
  QVBoxLayout* inside = column(this, "tight", "gap");
  inside->addLayout(tools);
  inside->addWidget(chart_, 1);

  connect(choice_, &QComboBox::currentIndexChanged, this, &CurveCard::draw);
  connect(smoothing_, &QSlider::valueChanged, chart_, [this](int value) { chart_->set_smoothing(value / 100.0); });
  connect(logarithmic_, &QPushButton::toggled, chart_, &Chart::set_logarithmic);
  connect(save, &QPushButton::clicked, this, [this] {
    ask_for_path(
        this, PathKind::new_file, "PNG (*.png);;PDF (*.pdf);;CSV (*.csv)",
        [this](const QString& path) { chart_->save(path); }, objectName());
  });
  draw();
}

void CurveCard::show_runs(Runs runs) {
  runs_ = std::move(runs);
  offer_metrics();
  draw();
}

void CurveCard::choose(const std::string& metric) { choice_->setCurrentIndex(choice_->findData(qt(metric))); }

/// Three cards side by side have no room for all tools. The slider keeps its name for the pointer and for screen
/// readers.
void CurveCard::resizeEvent(QResizeEvent* /*event*/) {
  const bool is_narrow = width() < 2 * theme().size("field");
  smoothing_name_->setMaximumWidth(is_narrow ? 0 : QWIDGETSIZE_MAX);
  logarithmic_->setVisible(!is_narrow || logarithmic_->isChecked());
}

void CurveCard::offer_metrics() {
  for (const auto& run : runs_) {
    for (const auto* curves : {&run.second->step_metrics, &run.second->metrics}) {
      for (const auto& [metric, curve] : *curves) {
        if (choice_->findData(qt(metric)) < 0) choice_->addItem(metric_name(metric), qt(metric));
      }
    }
  }
}

void CurveCard::draw() {
  using enum Series::Look;
  const std::string chosen = choice_->currentData().toString().toStdString();
  const std::map<std::string, Curve History::*> by_step = {{"loss", &History::loss},
                                                           {"learning_rate", &History::learning_rate},
                                                           {"grad_norm", &History::grad_norm},
                                                           {"speed", &History::speed}};
  std::vector<Series> series;
  int64_t last_step = 1;
  bool smoothed = by_step.contains(chosen) && chosen != "learning_rate";
  for (const auto& [name, history] : runs_) {
    const bool alone = name.isEmpty();
    last_step = std::max(last_step, history->total_steps);
    if (by_step.contains(chosen)) {
      series.push_back({alone && chosen == "loss" ? tr("Training") : name, &(history->*by_step.at(chosen)),
                        chosen == "learning_rate" ? line : noisy, series.size()});
      if (alone && chosen == "loss") series.push_back({tr("Validation"), &curve_of(*history, chosen), marked, 1});
    } else if (alone && history->step_metrics.contains(chosen)) {
      series = {{tr("Training"), &history->step_metrics.at(chosen), noisy, 0},
                {tr("Validation"), &curve_of(*history, chosen), marked, 1}};
      smoothed = true;
    } else if (alone && chosen == "scores") {
      for (const std::string& metric : main_metrics(*history)) {
        // Scores end at 1, so a perplexity or a margin cannot share their axis.
        if (find_metric(metric)->lower_is_better || find_metric(metric)->range == Range::any) continue;
        series.push_back({metric_name(metric), &curve_of(*history, metric), marked, series.size()});
      }
    } else {
      series.push_back(
          {name, &curve_of(*history, chosen == "scores" ? main_metrics(*history)[1] : chosen), marked, series.size()});
    }
  }
  chart_->set_value_name(chosen == "scores" && runs_.size() > 1 ? metric_name(main_metrics(*runs_[0].second)[1])
                                                                : choice_->currentText());
  const Metric* metric = find_metric(chosen == "scores" && !runs_.empty() ? main_metrics(*runs_[0].second)[1] : chosen);
  const bool is_score = metric != nullptr && !metric->lower_is_better;
  const double reach = is_score && metric->range != Range::any ? 1 : HUGE_VAL;
  chart_->set_value_limits(is_score ? -reach : 0, reach);
  smoothing_name_->setVisible(smoothed);
  smoothing_->setVisible(smoothed);
  chart_->show_series(series, static_cast<double>(last_step));
}

}  // namespace fettle::ui
