#pragma once

#include <QPlainTextEdit>

#include "ui/models/live_check.h"
#include "ui/models/study_list.h"
#include "ui/plots/chart.h"
#include "ui/widgets/parts.h"

namespace fettle::ui {

/// The training options, with the schedule that they give and the config that they make, and sweeps over them.
class TrainPage : public QWidget {
  Q_OBJECT

 public:
  TrainPage(Draft& draft, DataSession& session, LiveCheck& check, StudyList& studies, Host& host);

 Q_SIGNALS:
  void path_chosen(const QString& path);
  void save_wanted();
  void queued();

 private:
  void add_sweep(QBoxLayout* parent);
  void add_config(QBoxLayout* parent);
  void show_schedule();

  Draft& draft_;
  LiveCheck& check_;
  DraftCommand queueing_;
  Curve rates_;
  Chart* schedule_ = new Chart(tr("Step"), tr("Learning rate"), tr("Nothing to draw yet"));
  QPushButton* download_ = button(tr("Download the model"), "download_for_schedule");
  QLabel* steps_ = paragraph("", "caption");
};

}  // namespace fettle::ui
