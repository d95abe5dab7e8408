#pragma once

#include <QComboBox>
#include <QTableView>

#include "ui/models/rows_model.h"
#include "ui/widgets/parts.h"

namespace fettle::ui {

/// The rows that are chosen on the map: to read, to relabel, and to take to the table.
class MapSelection : public QWidget {
  Q_OBJECT

 public:
  explicit MapSelection(DataSession& session);
  ~MapSelection() override { delete table_; }

  /// `chosen` lists its rows.
  void show_rows(RowFilter chosen);

 Q_SIGNALS:
  void cleared();
  void similar_wanted(fettle::ui::RowId id);
  void filter_wanted(const fettle::ui::RowFilter& filter);

 private:
  void add_actions(QBoxLayout* parent);
  /// Those that are selected in the list, or all if none is.
  std::vector<RowId> targets() const;
  void show_columns();
  void enable_actions();

  DataSession& session_;
  RowsModel rows_;
  QTableView* table_;
  QLabel* heading_ = new ElidedLabel("heading");
  QComboBox* new_label_ = new QComboBox;
  QPushButton* relabel_ = button({}, "relabel_chosen");
  QPushButton* similar_ = button(tr("Find similar"), "find_similar");
};

}  // namespace fettle::ui
