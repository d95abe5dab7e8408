#pragma once

#include <QTableView>

#include "core/search/study.h"
#include "ui/models/text_table.h"

namespace fettle::ui {

/// A study's runs with their settings and scores. It is as high as its rows, for a page that scrolls.
class TrialTable : public QWidget {
  Q_OBJECT

 public:
  TrialTable();

  /// `winner` is a trial's name; empty while there is none.
  void show_trials(const Study& study, const std::string& winner);

 Q_SIGNALS:
  void run_wanted(const QString& run);

 private:
  TextTable model_;
  QTableView* view_;
  QStringList runs_;  ///< Empty for one that has not begun.
  std::vector<QStringList> cells_;
};

}  // namespace fettle::ui
