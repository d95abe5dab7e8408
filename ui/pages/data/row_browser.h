#pragma once

#include <QComboBox>
#include <QSplitter>
#include <QTableView>

#include "ui/pages/data/row_detail.h"

namespace fettle::ui {

/// The inspector's table, with the selected row in full below it, and the means to search and to edit.
class RowBrowser : public QSplitter {
  Q_OBJECT

 public:
  RowBrowser(Draft& draft, DataSession& session);
  ~RowBrowser() override;

  void set_filter(RowFilter filter);
  void set_suspects(const std::shared_ptr<const Suspects>& suspects);
  /// Now, or once the table has that row.
  void select(RowId id);
  /// Gives the keyboard to the task's own view of the current row. False if it has none.
  bool begin_editing() { return detail_->begin_editing(); }

 Q_SIGNALS:
  /// By the user.
  void row_chosen(fettle::ui::RowId id);
  void similar_wanted(fettle::ui::RowId id);

 protected:
  bool eventFilter(QObject* table, QEvent* event) override;

 private:
  /// Then the rows have no labels.
  bool writes() const { return session_.view() && session_.view()->has_texts_as_answers(); }
  bool takes_typed_labels() const {
    return !writes() && inspector_kind_of(session_.view().get()).make_row_view == nullptr;
  }
  void add_search(QBoxLayout* parent);
  void add_editing(QBoxLayout* parent);
  void offer_columns(const QPoint& at);
  void show_columns();
  void show_rows();
  void show_current(const QModelIndex& current);
  /// A null label drops the rows, and none at all restores them.
  void edit_selection(const std::optional<Json>& label);
  void edit_and_move_on(const std::optional<Json>& label);

  DataSession& session_;
  RowsModel rows_;
  QTableView* table_;
  RowDetail* detail_;
  QLabel* count_ = label("", "muted");
  QPushButton* filter_ = button({}, "clear_filter", "chip");
  QComboBox* new_label_ = new QComboBox;
  std::optional<RowId> wanted_;  ///< Stays selected through sorting and filtering.
  bool has_suspects_ = false;
  bool selecting_ = false;  ///< The selection is not the user's doing.
};

}  // namespace fettle::ui
