#pragma once

#include <QCheckBox>

#include "ui/models/jobs.h"
#include "ui/widgets/findings_view.h"
#include "ui/widgets/task_progress.h"

namespace fettle::ui {

/// Has a run's model answer every row of a file, as a job that goes on whatever page is open.
class LabelFileCard : public QWidget {
  Q_OBJECT

 public:
  enum class Output { labels, answers };

  LabelFileCard(const RunFolder& run, JobList& jobs, Output output);

  /// Gives further flags for `fettle predict`, at the moment that it starts.
  void set_flags(std::function<QStringList()> flags) { flags_ = std::move(flags); }

 private:
  void choose_files();
  void start(const QString& file, const QString& out);
  void show_job();

  QString run_;
  bool labels_;
  JobWatch job_;
  std::function<QStringList()> flags_;
  QCheckBox* keep_ = new QCheckBox(tr("Keep the file's columns"));
  TaskProgress* progress_ = new TaskProgress;
  QLabel* done_ = paragraph("", "caption");
  FindingsView* findings_ = new FindingsView;
};

}  // namespace fettle::ui
