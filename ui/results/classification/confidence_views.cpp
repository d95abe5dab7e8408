#include "ui/results/classification/confidence_views.h"

#include "core/base/text.h"
#include "ui/models/format.h"
#include "ui/results/headlines.h"
#include "ui/results/scorecard.h"

namespace fettle::ui {

void ConfidenceView::offer(QAbstractButton* control, const Json& state, bool is_validation) {
  control->setVisible(!state.is_null());
  control->setEnabled(is_validation);
  control->setToolTip(is_validation ? QString() : tr("To change this, show the validation rows."));
}

CalibrationView::CalibrationView(bool is_validation) : is_validation_(is_validation) {
  errors_->setObjectName("calibration_errors");
  errors_->setToolTip(tr("The mean gap between the model's confidence and the share that is right."));
  apply_->setObjectName("apply_temperature");
  chart_->setObjectName("calibration");
  chart_->set_value_limits(0, 1);
  QVBoxLayout* inside = column(this, "tight");
  inside->addWidget(errors_);
  inside->addWidget(chart_, 1);
  inside->addWidget(apply_);
  apply_->hide();
  connect(apply_, &QCheckBox::clicked, this, [this](bool on) {
    Q_EMIT change_wanted({on ? "--apply" : "--withdraw", "temperature"});
  });
}

void CalibrationView::show_confidence(std::shared_ptr<const ConfidenceAnalysis> analysis, const Json& state) {
  static const Curve diagonal{{0, 1}, {0, 1}};
  std::vector<Series> series = {{tr("Ideal"), &diagonal, Series::Look::guide},
                                {tr("As trained"), &analysis->before, Series::Look::marked, 0}};
  errors_->setText(tr("Calibration error: %1").arg(number(analysis->error_before, 3)));
  if (analysis->temperature) {
    series.push_back({tr("With the temperature"), &analysis->after, Series::Look::marked, 1});
    errors_->setText(tr("Calibration error: %1 as trained, and %2 with a temperature of %3")
                         .arg(number(analysis->error_before, 3), number(analysis->error_after, 3),
                              number(*analysis->temperature, 2)));
  }
  chart_->show_series(series);
  offer(apply_, state, is_validation_);
  apply_->setChecked(analysis->applied.temperature.has_value());
  analysis_ = std::move(analysis);
}

CutoffView::CutoffView(bool is_validation) : is_validation_(is_validation) {
  percent_->setObjectName("cutoff_accuracy");
  percent_->setRange(50, 99);
  percent_->setSuffix(" %");
  percent_->setKeyboardTracking(false);
  percent_->setAccessibleName(tr("Answer only when at least this share is right"));
  percent_->setEnabled(false);
  outcome_->setObjectName("cutoff_outcome");
  apply_->setObjectName("apply_cutoff");
  chart_->setObjectName("cutoff");
  chart_->set_value_limits(0, 1);
  QHBoxLayout* wish = row();
  wish->addWidget(paragraph(percent_->accessibleName(), ""), 1);
  wish->addWidget(percent_);
  QVBoxLayout* inside = column(this, "tight");
  inside->addLayout(wish);
  inside->addWidget(outcome_);
  inside->addWidget(chart_, 1);
  inside->addWidget(apply_);
  apply_->hide();
  connect(percent_, &QSpinBox::valueChanged, this, [this](int percent) {
    accuracy_ = percent / 100.0;
    show_cutoff();
    if (apply_->isChecked() && is_validation_) apply();
  });
  connect(apply_, &QCheckBox::clicked, this, &CutoffView::apply);
}

void CutoffView::apply() {
  Q_EMIT change_wanted(apply_->isChecked() ? QStringList{"--accuracy", QString::number(accuracy_)}
                                           : QStringList{"--withdraw", "cutoff"});
}

void CutoffView::show_confidence(std::shared_ptr<const ConfidenceAnalysis> analysis, const Json& state) {
  const auto still_drawn = std::exchange(analysis_, std::move(analysis));
  if (analysis_->applied.cutoff || !chooses()) accuracy_ = value_or(state, "accuracy", accuracy_);
  const QSignalBlocker not_the_users(percent_);
  percent_->setValue(static_cast<int>(std::lround(100 * accuracy_)));
  percent_->setEnabled(chooses());
  offer(apply_, state, is_validation_);
  apply_->setChecked(analysis_->applied.cutoff.has_value());
  show_cutoff();
}

void CutoffView::show_cutoff() {
  const std::optional<double> cutoff = chooses() ? cutoff_for(analysis_->answered, accuracy_) : analysis_->cutoff;
  const Json left = cutoff ? describe_cutoff(analysis_->answered, *cutoff) : Json();
  const auto percent = [&](const char* key) { return metric_value("accuracy", left.at(key).get<double>()); };
  apply_->setEnabled(is_validation_ && (cutoff || apply_->isChecked()));
  wanted_ = {{0, 1}, {accuracy_, accuracy_}};
  chosen_ = {};
  if (!cutoff) {
    outcome_->setText(tr("No cut-off leaves at least %1 rows with that share right.").arg(fewest_rows_for(accuracy_)));
  } else if (left["rows"] == 0) {
    outcome_->setText(tr("No row has a confidence of %1 or more.").arg(number(*cutoff, 3)));
  } else {
    chosen_ = {{left["coverage"].get<double>()}, {left["accuracy"].get<double>()}};
    const Interval ends{left["interval"][0].get<double>(), left["interval"][1].get<double>()};
    outcome_->setText(
        tr("From a confidence of %1 up, the model answers %2 of the rows.\nOf those %3, %4 are right (%5).")
            .arg(number(*cutoff, 3), percent("coverage"), number(left["rows"].get<double>()), percent("accuracy"),
                 interval_in_words("accuracy", ends)));
  }
  std::vector<Series> series = {{tr("Wanted"), &wanted_, Series::Look::guide},
                                {tr("Model"), &analysis_->accuracy, Series::Look::line, 0}};
  if (!chosen_.steps.empty()) series.push_back({tr("Cut-off"), &chosen_, Series::Look::marked, 1});
  chart_->show_series(series);
}

ThresholdView::ThresholdView(std::shared_ptr<const ResultsAnalysis> results) : results_(std::move(results)) {
  at_threshold_->setObjectName("at_threshold");
  effect_->setObjectName("thresholds_effect");
  chart_->setObjectName("thresholds");
  chart_->set_value_limits(0, 1);
  QHBoxLayout* actions = row();
  actions->addWidget(effect_, 1);
  actions->addWidget(reset_);
  actions->addWidget(apply_);
  QVBoxLayout* inside = column(this, "tight");
  inside->addWidget(at_threshold_);
  inside->addWidget(chart_, 1);
  inside->addLayout(actions);
  apply_->hide();
  reset_->hide();
  connect(chart_, &Chart::marker_moved, this, &ThresholdView::show_threshold);
  connect(apply_, &QPushButton::clicked, this, [this] {
    if (!label_) return;
    // A threshold of 0 would stand for none.
    Q_EMIT change_wanted({"--threshold=" + qt(results_->results.labels[label_->label]) + '=' +
                          QString::number(std::max(threshold_, 1e-6), 'g', 17)});
  });
  connect(reset_, &QPushButton::clicked, this, [this] {
    const bool has_tuned = results_->results.type == classification::ProblemType::multi_label;
    Q_EMIT change_wanted({has_tuned ? "--apply" : "--withdraw", "thresholds"});
  });
}

void ThresholdView::show_confidence(std::shared_ptr<const ConfidenceAnalysis> analysis, const Json& state) {
  const Scores& scores = analysis->under_thresholds;
  QStringList figures;
  for (const std::string& metric : headline_metrics(scores.metrics)) {
    const std::optional<Interval> ends = scores.interval(metric);
    figures << metric_name(metric) + ' ' + metric_value(metric, scores.metrics.at(metric).get<double>()) +
                   (ends ? " (" + interval_in_words(metric, *ends) + ')' : QString());
  }
  effect_->setText(figures.isEmpty() ? QString() : tr("With the model's thresholds: %1").arg(figures.join(", ")));
  for (QPushButton* control : {apply_, reset_}) offer(control, state, results_->is_validation);
  if (analysis->applied.thresholds.empty() && results_->results.thresholds.empty()) reset_->setEnabled(false);
  if (std::exchange(applied_, analysis->applied.thresholds) != analysis->applied.thresholds) mark_own_threshold();
}

void ThresholdView::show_label(std::shared_ptr<const LabelAnalysis> label) {
  chart_->show_series({{tr("Precision", "metric"), &label->precision, Series::Look::line, 0},
                       {tr("Recall"), &label->recall, Series::Look::line, 1}});
  label_ = std::move(label);
  mark_own_threshold();
}

void ThresholdView::mark_own_threshold() {
  if (!label_) return;
  const std::vector<double>& own = applied_.empty() ? results_->results.thresholds : applied_;
  const double threshold = label_->label < own.size() && own[label_->label] > 0 ? own[label_->label] : 0.5;
  chart_->set_marker(threshold);
  show_threshold(threshold);
}

void ThresholdView::show_threshold(double threshold) {
  threshold_ = threshold;
  const ConfusionCounts counts = counts_at(results_->results, label_->label, threshold);
  const QString name = qt(excerpt(results_->results.labels[label_->label], 30));
  at_threshold_->setText(counts.actual == 0
                             ? tr("No row has the label %1.").arg(name)
                             : tr("%1 from %2 up: precision %3, recall %4, F1 %5")
                                   .arg(name, number(threshold, 2),
                                        counts.predicted > 0 ? number(counts.precision(), 2) : QString("–"),
                                        number(counts.recall(), 2), number(counts.f1(), 2)));
}

}  // namespace fettle::ui
