#pragma once

#include <QPointer>

#include "ui/inspector/row_view.h"
#include "ui/models/rows_model.h"
#include "ui/widgets/marked_text.h"
#include "ui/widgets/parts.h"

namespace fettle::ui {

/// One row in full: its texts, its turns or their tokens, its label, and the file's other columns.
class RowDetail : public QWidget {
  Q_OBJECT

 public:
  RowDetail(Draft& draft, DataSession& session, const RowsModel& rows);

  /// It must be one of the rows that are on show, or none.
  void show_row(std::optional<RowId> id);
  void refresh();
  /// False if the task has no view of its own. That view gives the keyboard back to the widget that has it now.
  bool begin_editing();

 private:
  void make_own_view();
  QString describe(RowId id) const;
  void show_tokens(RowId id);
  void show_turns(RowId id);
  void show_trained_tokens(RowId id);

  Draft& draft_;
  DataSession& session_;
  const RowsModel& rows_;
  std::optional<RowId> id_;
  QLabel* label_ = new ElidedLabel("heading");
  QLabel* facts_ = label("", "caption");
  QPushButton* as_tokens_ = button(tr("Show tokens"), "as_tokens", "quiet");
  ReadingView* text_ = new ReadingView("row_text", tr("Text"));
  MarkedText* marked_ = new MarkedText("row_turns", tr("Text"));  ///< In its place, where a model learns to write.
  ReadingView* others_ = new ReadingView("row_columns", tr("Other columns"));
  QHBoxLayout* panes_ = row(nullptr, "section");
  decltype(InspectorKind::make_row_view) made_by_ = nullptr;
  RowView* own_view_ = nullptr;
  QPointer<QWidget> edited_from_;
  CancellationToken token_;
};

}  // namespace fettle::ui
