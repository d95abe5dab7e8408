#pragma once

#include <QAbstractTableModel>

namespace fettle::ui {

/// A table whose cells come from a function, which is only asked for those on show.
class TextTable : public QAbstractTableModel {
 public:
  using Cell = std::function<QString(int row, int column)>;

  using QAbstractTableModel::QAbstractTableModel;

  /// Columns from `first_figure` on are numbers, which stand to the right.
  void fill(QStringList headers, size_t rows, Cell cell, int first_figure = INT32_MAX);
  /// For tooltips that say more than their cells. Where it gives nothing, the cell is shown.
  void set_details(Cell details) { details_ = std::move(details); }
  /// The row as `cell` numbers it, however the table is sorted.
  int source_row(int row) const { return order_.at(row); }

  int rowCount(const QModelIndex& parent = {}) const override {
    return parent.isValid() ? 0 : static_cast<int>(order_.size());
  }
  int columnCount(const QModelIndex& parent = {}) const override {
    return parent.isValid() ? 0 : static_cast<int>(headers_.size());
  }
  QVariant data(const QModelIndex& index, int role) const override;
  QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
  void sort(int column, Qt::SortOrder order) override;

 private:
  QStringList headers_;
  std::vector<int> order_;
  Cell cell_;
  Cell details_;
  int first_figure_ = INT32_MAX;
};

}  // namespace fettle::ui
