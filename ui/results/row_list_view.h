#pragma once

#include <QTableView>

#include "ui/models/text_table.h"
#include "ui/results/results_view.h"
#include "ui/widgets/parts.h"

namespace fettle::ui {

/// Results as a table of rows that can be sorted, with the chosen row in full below it.
class RowListView : public ResultsView {
  Q_OBJECT

 protected:
  /// The table gets `list_percent` of the height at first.
  RowListView(const char* name, const QString& accessible_name, int list_percent);

  void set_heading(const QString& text, const QString& explanation = {});
  void add_action(QPushButton* action) { top_->addWidget(action); }
  /// For rows that the inspector has. `row_in_file` takes a row as `fill` numbers them.
  void offer_inspection(const std::function<int64_t(int row)>& row_in_file);
  /// The card below the table.
  QHBoxLayout* detail() const { return detail_; }
  /// Columns from `first_figure` on are numbers. It chooses the first row, so the detail must be there by now.
  void fill(const QStringList& headers, size_t rows, const TextTable::Cell& cell, int first_figure);

  virtual void show_row(int row) = 0;

 private:
  std::optional<int> current_row() const;

  TextTable rows_;
  QTableView* table_;
  QLabel* heading_ = new ElidedLabel("heading");
  QHBoxLayout* top_ = row();
  QHBoxLayout* detail_;
};

}  // namespace fettle::ui
