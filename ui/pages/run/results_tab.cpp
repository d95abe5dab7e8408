#include "ui/pages/run/results_tab.h"

#include "ui/models/format.h"
#include "ui/widgets/findings_view.h"
#include "ui/widgets/task_progress.h"

namespace fettle::ui {

ResultsTab::ResultsTab(const RunFollower& follower, JobList& jobs)
    : follower_(follower),
      adjustments_(jobs.host(), qt(follower.run().path().string())),
      scoring_(jobs, follower.run().evaluations()) {
  row(tools_);
  add_tool(sets_);
  add_tool(score_);
  score_->setEnabled(false);
  auto* progress = new TaskProgress;
  auto* errors = new FindingsView;
  QVBoxLayout* content = column(nullptr, "pad");
  tab_column(this)->addLayout(content, 1);
  qobject_cast<QBoxLayout*>(layout())->setSpacing(0);
  content->addWidget(progress);
  content->addWidget(errors);
  content->addWidget(panel_, 1);

  progress->follow(scoring_);
  connect(&follower, &RunFollower::changed, this, &ResultsTab::load);
  connect(score_, &QPushButton::clicked, this,
          [this] { ask_for_data(this, [this](const QString& file) { score_file(file); }); });
  connect(&scoring_, &FileScoring::scored, this, &ResultsTab::list_sets);
  connect(&scoring_, &FileScoring::refused, errors, &FindingsView::set_findings);
  connect(&adjustments_, &ModelAdjustments::answered, errors,
          [this, errors] { errors->set_findings(adjustments_.errors()); });
  connect(&adjustments_, &ModelAdjustments::model_changed, this, &ResultsTab::model_changed);
  connect(sets_, &SetChooser::chosen, panel_, &ResultsPanel::show_set);
  connect(sets_, &SetChooser::chosen, errors, [errors] { errors->set_findings({}); });
  connect(sets_, &SetChooser::found_none, this, [this] { show_failure({}); });
  connect(panel_, &ResultsPanel::failed, this, &ResultsTab::show_failure);
  connect(panel_, &ResultsPanel::results_shown, this, &ResultsTab::results_shown);
  connect(panel_, &ResultsPanel::inspection_wanted, this, &ResultsTab::inspection_wanted);
  connect(panel_, &ResultsPanel::answers_wanted, this,
          [this](const QString& file) { score_file(file, {"--generate"}); });
  connect(panel_, &ResultsPanel::cross_validation_wanted, this, &ResultsTab::cross_validation_wanted);
}

void ResultsTab::score_file(const QString& file, const QStringList& flags) {
  scoring_.score(qt(follower_.run().path().string()), file, flags);
}

void ResultsTab::load() {
  if (!follower_.state() || std::exchange(loaded_for_, follower_.state()->status) == follower_.state()->status) return;
  score_->setEnabled(follower_.has_model());
  if (!follower_.is_live()) {
    panel_->show_instead(empty_state("running", tr("Reading the results…"), {}));
    return list_sets({});
  }
  sets_->forget();
  QPushButton* watch = button(tr("Watch its progress"), "watch_progress");
  connect(watch, &QPushButton::clicked, this, &ResultsTab::progress_wanted);
  QWidget* empty = empty_state("table", tr("The run is still training"),
                               tr("Results appear when it ends, or when you stop it."), watch);
  empty->setObjectName("results_pending");
  panel_->show_instead(empty);
}

void ResultsTab::list_sets(const QString& wanted) {
  sets_->list([run = follower_.run()] { return ScoredSet::all_of(run); }, wanted.toStdString(), /*names_models=*/false);
}

void ResultsTab::show_failure(const Findings& findings) {
  QPushButton* clone = button(tr("Clone the run"), "clone_for_results", "primary");
  connect(clone, &QPushButton::clicked, this, &ResultsTab::clone_wanted);
  const QString advice = has_errors(findings)
                             ? tr("A clone has the same settings, and gives the results again.")
                             : tr("This run has no validation rows, or ended before it was first evaluated.");
  QWidget* empty = empty_state("table", tr("No results to show"), advice, clone);
  empty->setObjectName("no_results");
  panel_->show_instead(empty, findings);
}

}  // namespace fettle::ui
