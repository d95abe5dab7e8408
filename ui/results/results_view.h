#pragma once

#include <QWidget>

#include "core/tasks/run_results.h"

namespace fettle::ui {

class ModelAdjustments;

/// What the Results tab shows for one task.
class ResultsView : public QWidget {
  Q_OBJECT

 public:
  /// Called where the rows are of a run's own model. `adjustments` outlives the view.
  virtual void follow(ModelAdjustments& /*adjustments*/) {}
  /// Called where there is one model that could answer more rows, which a cross-validation lacks.
  virtual void offer_answers() {}

 Q_SIGNALS:
  /// `row` counts the data rows of the file that the run was validated on.
  void inspection_wanted(int row);
  /// The model is to generate an answer for each row of a file, and be scored on those.
  void answers_wanted(const QString& file);
};

/// To be called on the window's thread.
using MakeResultsView = std::function<ResultsView*()>;

/// Does the slow part of a task's view, and may run on any thread. It goes by the list in `registry.cpp`.
MakeResultsView analyse_results(const RunResults& results);

}  // namespace fettle::ui
