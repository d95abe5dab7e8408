#pragma once

#include "ui/models/jobs.h"
#include "ui/models/navigator.h"
#include "ui/widgets/parts.h"

namespace fettle::ui {

/// The way to the jobs, which shows how far the newest running one is, or how the last one ended.
class JobsButton : public QWidget {
  Q_OBJECT

 public:
  JobsButton(JobList& jobs, Navigator& navigator);

 private:
  void refresh();

  JobList& jobs_;
  QMetaObject::Connection following_;
  QWidget* running_ = new QWidget;
  QLabel* title_ = new ElidedLabel("caption", Qt::ElideMiddle);
  QProgressBar* bar_ = progress_bar(tr("Progress"));
  QPushButton* button_ = button({}, "jobs", "quiet");
};

}  // namespace fettle::ui
