#pragma once

#include <QCheckBox>
#include <QSpinBox>

#include "ui/plots/chart.h"
#include "ui/results/classification/analysis.h"
#include "ui/widgets/parts.h"

namespace fettle::ui {

/// A view of a classifier's confidence, from which a change to the model can be asked for.
class ConfidenceView : public QWidget {
  Q_OBJECT

 public:
  /// With `state` from `ModelAdjustments`, what is applied shows, and on the validation rows it can be changed.
  virtual void show_confidence(std::shared_ptr<const ConfidenceAnalysis> analysis, const Json& state) = 0;

 Q_SIGNALS:
  /// With flags for `fettle calibrate`.
  void change_wanted(const QStringList& flags);

 protected:
  /// Only the validation rows may choose anything.
  static void offer(QAbstractButton* control, const Json& state, bool is_validation);
};

/// Whether a score of 0.8 is right 80 % of the time, without and with the temperature.
class CalibrationView : public ConfidenceView {
  Q_OBJECT

 public:
  explicit CalibrationView(bool is_validation);

  void show_confidence(std::shared_ptr<const ConfidenceAnalysis> analysis, const Json& state) override;

 private:
  bool is_validation_;
  std::shared_ptr<const ConfidenceAnalysis> analysis_;
  QLabel* errors_ = paragraph("", "caption");
  QCheckBox* apply_ = new QCheckBox(tr("Apply the temperature to the model's scores"));
  Chart* chart_ = new Chart(tr("Confidence"), tr("Share that is right"));
};

/// How many rows the model can answer, if a given share of its answers must be right.
class CutoffView : public ConfidenceView {
  Q_OBJECT

 public:
  explicit CutoffView(bool is_validation);

  void show_confidence(std::shared_ptr<const ConfidenceAnalysis> analysis, const Json& state) override;

 private:
  /// The model's own cut-off is shown on rows that may not choose one.
  bool chooses() const { return is_validation_ || !analysis_->cutoff; }
  void show_cutoff();
  void apply();

  bool is_validation_;
  double accuracy_ = usual_cutoff_accuracy;
  std::shared_ptr<const ConfidenceAnalysis> analysis_;
  Curve wanted_;
  Curve chosen_;
  QSpinBox* percent_ = new QSpinBox;
  QLabel* outcome_ = paragraph("", "caption");
  QCheckBox* apply_ = new QCheckBox(tr("Have the model flag the other rows as unsure"));
  Chart* chart_ = new Chart(tr("Share of the rows answered"), tr("Share that is right"));
};

/// Precision and recall of one label at any threshold, which can be applied.
class ThresholdView : public ConfidenceView {
  Q_OBJECT

 public:
  explicit ThresholdView(std::shared_ptr<const ResultsAnalysis> results);

  void show_confidence(std::shared_ptr<const ConfidenceAnalysis> analysis, const Json& state) override;
  void show_label(std::shared_ptr<const LabelAnalysis> label);

 private:
  /// The applied one, or else the tuned one, or else 0.5.
  void mark_own_threshold();
  void show_threshold(double threshold);

  std::shared_ptr<const ResultsAnalysis> results_;
  std::shared_ptr<const LabelAnalysis> label_;
  std::vector<double> applied_;
  double threshold_ = 0.5;
  QLabel* at_threshold_ = paragraph("", "caption");
  QLabel* effect_ = paragraph("", "caption");
  QPushButton* apply_ = button(tr("Apply"), "apply_threshold");
  QPushButton* reset_ = button(tr("Reset all"), "reset_thresholds");
  Chart* chart_ = new Chart(tr("Threshold"), tr("Score"), tr("No rows"));
};

}  // namespace fettle::ui
