#include "ui/models/text_table.h"

#include <QLocale>
#include <numeric>

#include "core/base/translation.h"
#include "ui/models/format.h"

namespace fettle::ui {

void TextTable::fill(QStringList headers, size_t rows, Cell cell, int first_figure) {
  beginResetModel();
  headers_ = std::move(headers);
  order_.resize(rows);
  std::iota(order_.begin(), order_.end(), 0);
  // Cells are read from runs' files and hosts' answers while Qt paints, which no exception may interrupt.
  cell_ = [cell = std::move(cell)](int row, int column) {
    try {
      return cell(row, column);
    } catch (const std::exception&) {
      return translated(TR("Unreadable"));
    }
  };
  first_figure_ = first_figure;
  endResetModel();
}

QVariant TextTable::data(const QModelIndex& index, int role) const {
  if (role == Qt::DisplayRole) return cell_(order_[index.row()], index.column()).simplified();
  if (role == Qt::ToolTipRole) {
    const QString details = details_ ? details_(order_[index.row()], index.column()) : QString();
    return as_tooltip(details.isEmpty() ? cell_(order_[index.row()], index.column()) : details);
  }
  return headerData(index.column(), Qt::Horizontal, role);
}

QVariant TextTable::headerData(int section, Qt::Orientation orientation, int role) const {
  if (role == Qt::TextAlignmentRole && section >= first_figure_) return int{Qt::AlignRight | Qt::AlignVCenter};
  return role == Qt::DisplayRole && orientation == Qt::Horizontal ? headers_.value(section) : QVariant();
}

void TextTable::sort(int column, Qt::SortOrder order) {
  if (column < 0 || column >= headers_.size()) return;
  struct Key {
    bool is_missing;  ///< Words in place of a figure, which come last in either order.
    std::pair<double, QString> value;
  };
  std::vector<Key> keys;
  const QLocale locale = number_locale();
  for (int row = 0; row < rowCount(); ++row) {
    const QString text = cell_(row, column);
    bool is_figure = false;
    const double figure = locale.toDouble(text, &is_figure);
    keys.push_back({column >= first_figure_ && !is_figure, {figure, text}});
  }
  beginResetModel();
  std::stable_sort(order_.begin(), order_.end(), [&](int a, int b) {
    if (keys[a].is_missing != keys[b].is_missing) return keys[b].is_missing;
    return order == Qt::AscendingOrder ? keys[a].value < keys[b].value : keys[b].value < keys[a].value;
  });
  endResetModel();
}

}  // namespace fettle::ui
