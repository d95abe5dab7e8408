#pragma once

#include <QTabWidget>

#include "ui/models/background.h"
#include "ui/models/text_table.h"
#include "ui/plots/chart.h"
#include "ui/results/classification/analysis.h"
#include "ui/results/classification/confidence_views.h"
#include "ui/results/classification/confusion_view.h"
#include "ui/results/results_view.h"
#include "ui/widgets/bar_list.h"
#include "ui/widgets/parts.h"

namespace fettle::ui {

/// Where the kept model is right and wrong: by label, by threshold, and row by row.
class ClassificationView : public ResultsView {
  Q_OBJECT

 public:
  static MakeResultsView analyse(const RunResults& results);

  void follow(ModelAdjustments& adjustments) override;

 private:
  explicit ClassificationView(std::shared_ptr<const ResultsAnalysis> analysis);

  void add_views(QBoxLayout* parent);
  void add_rows(QBoxLayout* parent);

  void show_confusions();
  void show_labels();
  /// With `narrowing`, the list of mistakes shows only the label's.
  void choose_label(size_t label, bool narrowing);
  void show_label();
  /// `state` is that of `ModelAdjustments`, or null.
  void show_confidence(const Json& state);
  void show_rows(const QString& heading, const std::vector<size_t>& rows);

  std::shared_ptr<const ResultsAnalysis> analysis_;
  std::shared_ptr<const LabelAnalysis> label_;
  CancellationToken label_token_;
  CancellationToken confidence_token_;
  std::vector<size_t> shown_rows_;
  TextTable labels_;
  TextTable rows_;

  QTableView* label_table_;
  QTableView* row_table_;
  QTabWidget* views_ = new QTabWidget;
  BarList* pairs_ = new BarList("confused_pairs", tr("Most confused"));
  ConfusionView* confusions_ = new ConfusionView;
  ThresholdView* thresholds_ = new ThresholdView(analysis_);
  std::array<ConfidenceView*, 3> confidence_ = {thresholds_, new CalibrationView(analysis_->is_validation),
                                                new CutoffView(analysis_->is_validation)};
  Chart* scatter_ = new Chart(tr("Given"), tr("Predicted"));
  QLabel* rows_heading_ = new ElidedLabel("heading", Qt::ElideMiddle);
};

}  // namespace fettle::ui
