#pragma once

#include "ui/models/jobs.h"
#include "ui/widgets/findings_view.h"
#include "ui/widgets/task_progress.h"

namespace fettle::ui {

/// One format: what it is for, and the latest conversion to it, which is a job that goes on whatever page is open.
class FormatRow : public QWidget {
  Q_OBJECT

 public:
  /// `format` is an entry of `fettle convert --list`.
  FormatRow(QString run, const Json& format, JobList& jobs);

 Q_SIGNALS:
  void converted(const QString& title, const QString& folder);

 protected:
  /// The model may have been calibrated on another tab.
  void showEvent(QShowEvent* /*event*/) override { show_job(); }

 private:
  void start(const QString& out);
  void show_job();
  void show_report(const Json& report);

  QString run_;
  QString format_;
  JobWatch job_;
  QLabel* title_ = label("");
  QPushButton* convert_;
  QPushButton* folder_ = icon_button("folder", tr("Open folder"));
  TaskProgress* progress_ = new TaskProgress;
  QFrame* report_ = frame("info");
  QLabel* outcome_ = paragraph("", "");
  QLabel* check_ = paragraph("", "caption");
  QLabel* outdated_ = paragraph(tr("The model has changed since it was converted. Convert it again."), "");
  FindingsView* findings_ = new FindingsView;
};

/// The formats that a run's model can take, as `fettle convert` lists them.
class ConvertCard : public QFrame {
  Q_OBJECT

 public:
  ConvertCard(const QString& run, JobList& jobs);

 Q_SIGNALS:
  /// Also for a conversion that was made earlier, and is still there.
  void converted(const QString& title, const QString& folder);

 private:
  void show_formats(const QString& run, const Json& answer, JobList& jobs);

  QVBoxLayout* rows_ = column(nullptr, "gap");
  QLabel* note_ = paragraph(tr("Looking at the model…"), "caption");
  FindingsView* findings_ = new FindingsView;
};

}  // namespace fettle::ui
