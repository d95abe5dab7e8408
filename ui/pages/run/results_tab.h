#pragma once

#include "ui/models/file_scoring.h"
#include "ui/models/model_adjustments.h"
#include "ui/models/run_follower.h"
#include "ui/results/results_panel.h"
#include "ui/results/set_chooser.h"

namespace fettle::ui {

/// An ended run's results, on its validation rows, its test file, or any other file that it has scored.
class ResultsTab : public QWidget {
  Q_OBJECT

 public:
  ResultsTab(const RunFollower& follower, JobList& jobs);

  /// The choice of rows and the buttons. The page takes them, and puts them beside its tabs.
  QWidget* tools() const { return tools_; }
  void add_tool(QWidget* tool) { tools_->layout()->addWidget(tool); }
  /// Has the run's model score a file, with further flags for `fettle evaluate`, and then shows that.
  void score_file(const QString& file, const QStringList& flags = {});

 Q_SIGNALS:
  /// Null while there are none.
  void results_shown(const std::shared_ptr<const fettle::RunResults>& results);
  /// A temperature, thresholds or a cut-off were applied to it, or taken off.
  void model_changed();
  void inspection_wanted(int row);
  void cross_validation_wanted();
  void clone_wanted();
  void progress_wanted();

 private:
  void load();
  void list_sets(const QString& wanted);
  void show_failure(const Findings& findings);

  const RunFollower& follower_;
  std::optional<RunStatus> loaded_for_;
  ModelAdjustments adjustments_;
  FileScoring scoring_;
  QWidget* tools_ = new QWidget;
  SetChooser* sets_ = new SetChooser;
  QPushButton* score_ = button(tr("Score a file…"), "score_file");
  ResultsPanel* panel_ = new ResultsPanel(&adjustments_);
};

}  // namespace fettle::ui
