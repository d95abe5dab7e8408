#pragma once

#include <QComboBox>
#include <QPlainTextEdit>
#include <QStackedWidget>

#include "ui/models/run_follower.h"
#include "ui/models/run_list.h"
#include "ui/models/run_starter.h"
#include "ui/models/text_table.h"
#include "ui/pages/machines/link_bar.h"
#include "ui/pages/run/report_button.h"
#include "ui/widgets/parts.h"

namespace fettle::ui {

class ModelServer;

/// One run, live or ended: both are shown from the same files.
class RunPage : public QWidget {
  Q_OBJECT

 public:
  RunPage(const RunFolder& run, JobList& jobs, const RunList& runs, ModelServer& server);
  ~RunPage() override;

 Q_SIGNALS:
  void clone_wanted(const QString& run);
  void next_stage_wanted(const QString& run);
  void cross_validation_wanted(const QString& run);
  /// `row` counts the data rows of the file that the run was validated on.
  void inspection_wanted(const QString& run, int row);

 private:
  void add_header(QBoxLayout* parent);
  QWidget* make_config_tab();
  QWidget* make_logs_tab();
  void show_listing();
  void refresh();
  void show_state(RunStatus status);
  void show_log();

  RunFollower follower_;
  RunStarter starter_;
  const RunList& runs_;
  ReportButton* report_;
  LinkBar* link_;
  std::shared_ptr<const RunSettings> shown_settings_;
  TextTable settings_;
  QWidget* tabs_ = nullptr;
  QStackedWidget* trying_ = new QStackedWidget;  ///< The usual Try it, and over it any that the task has of its own.
  bool knows_task_ = false;
  bool offers_fetch_ = false;
  QLabel* title_ = new ElidedLabel("title");
  QLabel* subtitle_ = new ElidedLabel("muted");
  IconView* status_icon_ = new IconView({});
  QLabel* status_ = label("");
  QPushButton* next_stage_ = button(tr("Continue from this model"), "next_stage");
  QPushButton* stop_ = button(tr("Stop and save"), "stop");
  QPushButton* resume_ = button(tr("Resume"), "resume", "primary");
  QProgressBar* bar_ = progress_bar(tr("Progress"), "run_progress");
  QLabel* steps_ = label("", "muted");
  QPlainTextEdit* config_ = text_view("run_config", tr("Config"));
  QComboBox* rank_ = new QComboBox;
  QPlainTextEdit* log_ = text_view("log", tr("Logs"));
};

}  // namespace fettle::ui
