#pragma once

#include "core/tasks/run_results.h"
#include "ui/models/background.h"
#include "ui/widgets/parts.h"

namespace fettle::ui {

class ModelAdjustments;

/// The results of one set of rows: the headline scores, what a reader has to know about them, and the task's view.
class ResultsPanel : public QWidget {
  Q_OBJECT

 public:
  /// With `adjustments`, the sets are those of a run, which can be calibrated and cross-validated.
  explicit ResultsPanel(ModelAdjustments* adjustments = nullptr);

  /// Reads it in the background. What goes wrong is shown, and also signalled, so that more can be offered.
  void show_set(const ScoredSet& set);
  /// Takes the widget, and shows it in place of any results, below the errors.
  void show_instead(QWidget* widget, const Findings& errors = {});

 Q_SIGNALS:
  /// Null while there are none.
  void results_shown(const std::shared_ptr<const fettle::RunResults>& results);
  void failed(const fettle::Findings& findings);
  /// `row` counts the data rows of the file that the run was validated on.
  void inspection_wanted(int row);
  void cross_validation_wanted();
  /// See `ResultsView`. `model` is empty for a run's own validation and test rows.
  void answers_wanted(const QString& file, const QString& model);

 private:
  QWidget* make_notices(const Findings& notices, bool offers_folds);

  ModelAdjustments* adjustments_;
  CancellationToken token_;
  QVBoxLayout* content_ = column(this, "pad");
};

}  // namespace fettle::ui
