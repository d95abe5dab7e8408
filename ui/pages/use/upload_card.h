#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QTableView>

#include "ui/models/jobs.h"
#include "ui/models/text_table.h"
#include "ui/widgets/findings_view.h"
#include "ui/widgets/task_progress.h"

namespace fettle::ui {

/// Uploads a run's model, or a conversion of it, to the Hub. It does so only while it shows what would go, and where.
class UploadCard : public QFrame {
  Q_OBJECT

 public:
  UploadCard(const QString& run, JobList& jobs);

  void offer_folder(const QString& title, const QString& folder);

 private:
  void add_fields(QBoxLayout* parent, const QString& run);
  QStringList command() const;
  void list_files();
  void show_plan(const Json& plan);
  void forget_plan();
  void upload();
  void show_job();

  Host& host_;
  JobWatch job_;
  QPointer<FettleCommand> listing_;
  Json plan_;  ///< What `fettle upload --list` said of the fields as they are; else null.
  TextTable files_;
  QWidget* fields_ = new QWidget;
  QComboBox* source_ = new QComboBox;
  QLineEdit* repository_ = new QLineEdit;
  QCheckBox* public_ = new QCheckBox(tr("Make it public"));
  QPushButton* list_ = button(tr("Show the files"), "list_upload");
  QWidget* planned_ = new QWidget;
  QTableView* table_;
  QLabel* summary_ = paragraph("", "");
  QPushButton* upload_ = button(tr("Upload"), "upload", "primary");
  TaskProgress* progress_ = new TaskProgress;
  QLabel* done_ = paragraph("", "");
  FindingsView* findings_ = new FindingsView;
};

}  // namespace fettle::ui
