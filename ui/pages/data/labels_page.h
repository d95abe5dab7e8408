#pragma once

#include <QTabBar>
#include <QTabWidget>

#include "ui/models/label_audit.h"
#include "ui/models/labelling.h"
#include "ui/pages/data/row_browser.h"

namespace fettle::ui {

class ReviewPanel;

/// The inspector: every row as training will see it, what is wrong with them, and the means to mend that.
class LabelsPage : public QWidget {
  Q_OBJECT

 public:
  LabelsPage(Draft& draft, DataSession& session, LabelAudit& audit, Labelling& labelling);

  /// Shows just this row, once the data has been read.
  void show_row(RowId id);
  /// Opens the labelling loop. A file with no label column gets one.
  void begin_labelling();

 Q_SIGNALS:
  void path_chosen(const QString& path);
  void columns_wanted();

 private:
  void add_empty_states(QBoxLayout* parent);
  void add_modes(QBoxLayout* parent);
  QWidget* make_side();
  void link_review();
  bool is_reviewing() const;
  void list_suspects();
  void refresh();
  void save_cleaned_copy(const QString& path);

  Draft& draft_;
  DataSession& session_;
  LabelAudit& audit_;
  Labelling& labelling_;
  RowBrowser* browser_;
  std::optional<RowId> wanted_row_;
  QLabel* title_ = label("", "title");
  QWidget* no_file_ = nullptr;
  QWidget* no_columns_ = nullptr;
  QWidget* no_labels_ = nullptr;
  QWidget* reading_ = nullptr;
  QTabWidget* modes_ = new QTabWidget;
  QTabBar* mode_bar_ = new QTabBar;  ///< In place of the tabs' own, so that it can stand beside the title.
  QSplitter* panes_ = new QSplitter;
  QTabWidget* tabs_ = new QTabWidget;
  ReviewPanel* review_ = nullptr;
  QPushButton* undo_ = icon_button("undo", tr("Undo"));
  QPushButton* redo_ = icon_button("redo", tr("Redo"));
};

}  // namespace fettle::ui
