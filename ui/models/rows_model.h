#pragma once

#include <QAbstractTableModel>

#include "ui/models/data_session.h"
#include "ui/models/suspects.h"

namespace fettle::ui {

/// Which rows to show: those listed, in that order, or those that pass a test. The test runs in the background.
struct RowFilter {
  QString name;
  std::optional<std::vector<RowId>> rows = {};
  std::function<bool(const DataView&, RowId)> test = {};
};

/// The rows of the training and validation files. Searching, sorting and filtering happen in the background, and a cell
/// is only worked out when it is shown, so a million rows cost no more than a hundred.
class RowsModel : public QAbstractTableModel {
  Q_OBJECT

 public:
  enum class Layout {
    as_read,  ///< The training file's own columns.
    as_used,  ///< Texts, label, the audit's doubt, split and tokens.
  };
  enum class Field { cell, line, split, text, pair, label, tokens, doubt, rejected };
  struct Column {
    Field field;
    size_t in_table = 0;
  };

  RowsModel(DataSession& session, Layout layout);

  void set_filter(RowFilter filter);
  void set_search(const QString& text);
  const RowFilter& filter() const { return filter_; }
  void set_suspects(std::shared_ptr<const Suspects> suspects);
  /// Null unless the audit doubts that row.
  const Suspect* suspect_of(RowId id) const;
  RowId row_at(int row) const;
  /// -1 if it is not shown.
  int place_of(RowId id) const;
  /// At most `limit` bytes of it.
  QString text_of(RowId id, Column column, size_t limit = std::string::npos) const;
  const std::vector<Column>& columns() const { return columns_; }

  int rowCount(const QModelIndex& parent = {}) const override;
  int columnCount(const QModelIndex& parent = {}) const override;
  QVariant data(const QModelIndex& index, int role) const override;
  QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
  void sort(int column, Qt::SortOrder order) override;

 private:
  void show_view(bool same_tables);
  void arrange();
  QString name_of(Column column) const;

  DataSession& session_;
  Layout layout_;
  std::shared_ptr<const DataView> view_;
  std::vector<Column> columns_;
  std::shared_ptr<const std::vector<RowId>> shown_;  ///< Null for all, in the files' order.
  std::shared_ptr<const Suspects> suspects_;
  RowFilter filter_;
  QString search_;
  int sort_column_ = -1;
  Qt::SortOrder sort_order_ = Qt::AscendingOrder;
  CancellationToken token_;
};

}  // namespace fettle::ui
