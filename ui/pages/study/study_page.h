#pragma once

#include <QTabWidget>

#include "ui/models/navigator.h"
#include "ui/models/study_list.h"
#include "ui/pages/machines/link_bar.h"
#include "ui/pages/study/setting_plots.h"
#include "ui/pages/study/trial_table.h"
#include "ui/widgets/findings_view.h"
#include "ui/widgets/parts.h"

namespace fettle::ui {

/// A search or a cross-validation, live or ended: its runs, and what they have shown.
class StudyPage : public QWidget {
  Q_OBJECT

 public:
  StudyPage(QString path, StudyList& studies, Navigator& navigator);

 private:
  void add_header(QBoxLayout* parent);
  void refresh();
  void show_state(const StudyList::Entry& entry);
  void show_result(const StudyList::Entry& entry);

  QString path_;
  StudyList& studies_;
  Navigator& navigator_;
  LinkBar* link_;
  std::shared_ptr<const StudyList::Entry> shown_;
  bool has_result_ = false;
  QLabel* title_ = new ElidedLabel("title");
  IconView* status_icon_ = new IconView({});
  QLabel* status_ = label("");
  QLabel* subtitle_ = label("", "muted");
  QLabel* spent_ = label("", "muted");
  QProgressBar* bar_ = progress_bar(tr("Progress"), "study_progress");
  QPushButton* stop_ = button(tr("Stop and save"), "stop_study");
  QPushButton* resume_ = button(tr("Resume"), "resume_study", "primary");
  QPushButton* trash_ = button(tr("Move to the trash"), "trash_study");
  FindingsView* findings_ = new FindingsView;
  QTabWidget* tabs_ = new QTabWidget;
  QVBoxLayout* content_ = nullptr;
  SettingPlots* plots_ = new SettingPlots;
  TrialTable* trials_ = new TrialTable;
};

}  // namespace fettle::ui
