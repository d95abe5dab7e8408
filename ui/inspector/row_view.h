#pragma once

#include <QWidget>

#include "ui/models/data_session.h"
#include "ui/models/shown_spans.h"
#include "ui/models/suspects.h"

namespace fettle::ui {

/// A task's own way to show one row in the inspector, and to edit it. It stands in place of the row's text and of the
/// field for a label. Dropping and restoring rows, undo and the row's tokens stay with the inspector.
class RowView : public QWidget {
  Q_OBJECT

 public:
  /// Called again whenever the data has changed. The session's view has the row, and may have no task while the data
  /// has an error. `suspect` is null unless the audit doubts the row.
  virtual void show_row(RowId id, const Suspect* suspect) = 0;
  /// Takes the keyboard: the user has pressed Return on the row, or has chosen to change a suspect.
  virtual void begin_editing() {}

 Q_SIGNALS:
  /// The keyboard is to go back to where it was.
  void editing_ended();
};

/// What a task changes in the inspector. Whatever is null stays as it is for a classifier.
struct InspectorKind {
  RowView* (*make_row_view)(Draft& draft, DataSession& session) = nullptr;
  /// Marked with `TR`.
  const char* text_heading = nullptr;
  const char* pair_heading = nullptr;
  const char* label_heading = nullptr;
  const char* counts_note = nullptr;  ///< What the labels' counts count.
  /// The parts of the text that an answer marks.
  std::vector<ShownSpan> (*spans)(const Json& answer, const std::vector<std::string>& labels,
                                  ShownSpan::Look look) = nullptr;
  /// What the edits keep of an answer that the audit has suggested.
  Json (*as_edit)(std::string_view text, const Json& answer) = nullptr;
};

/// It goes by the list in `registry.cpp`. `view` may be null.
const InspectorKind& inspector_kind_of(const DataView* view);

}  // namespace fettle::ui
