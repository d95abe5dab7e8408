#pragma once

#include "ui/models/jobs.h"
#include "ui/widgets/findings_view.h"
#include "ui/widgets/parts.h"

namespace fettle::ui {

/// The line under the title of a run or a study on another machine: where it is, whether it can be heard, its place
/// in Slurm's queue, and fetching its model. It is hidden for one on this machine.
class LinkBar : public QWidget {
  Q_OBJECT

 public:
  LinkBar(const QString& folder, JobList& jobs);

  void show_link(RunStatus status, const std::optional<MirrorState>& mirror);
  /// For a page that cannot do without the model.
  QWidget* make_fetch_card();

 private:
  void fetch();
  void refresh();
  QString describe() const;

  QString folder_;
  JobWatch fetching_;
  RunStatus status_ = RunStatus::running;
  MirrorState mirror_;
  QLabel* words_ = new ElidedLabel("muted");
  QPushButton* again_ = button(tr("Try again"), "reconnect");
  QPushButton* fetch_ = button({}, "fetch_model");
  FindingsView* findings_ = new FindingsView;
};

}  // namespace fettle::ui
