#pragma once

#include <QLineEdit>
#include <QTableView>

#include "ui/backend/host.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/run_items.h"

namespace fettle::ui {

/// Every run, to filter, sort, name, compare, clone and delete, and the queue.
class RunsPage : public QWidget {
  Q_OBJECT

 public:
  RunsPage(RunList& runs, Navigator& navigator, Host& host);

 private:
  void set_up_table();
  void add_filter(QBoxLayout* parent);
  void add_actions(QBoxLayout* parent);
  void refresh();
  void fit_run_columns();

  RunList& runs_;
  Navigator& navigator_;
  RunItems items_;
  QTableView* table_;
  QLineEdit* filter_ = new QLineEdit;
  QLabel* count_ = label("", "muted");
  QWidget* no_runs_ = nullptr;
  QWidget* no_match_ = nullptr;
};

}  // namespace fettle::ui
