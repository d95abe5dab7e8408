#pragma once

#include <QComboBox>
#include <map>

#include "ui/inspector/row_view.h"
#include "ui/inspector/token_classification/row_spans.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/span_text.h"

namespace fettle::ui {

/// A text with its entities, which are added, retyped, resized and deleted by mouse or by keyboard. What the audit
/// suggests in their place is outlined.
class SpanEditor : public RowView {
  Q_OBJECT

 public:
  static InspectorKind kind();

  explicit SpanEditor(DataSession& session);

  void show_row(RowId id, const Suspect* suspect) override;
  void begin_editing() override;

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  /// What Return does with the selection.
  struct Step {
    enum class Kind { none, add, retype, resize, accept };

    Kind kind = Kind::none;
    RowSpans::Range range = {};
    std::string type = {};  ///< Empty where the user is to give it.
  };

  Step next_step() const;
  void show_spans();
  void show_step();
  void offer_types();
  void offer_menu(const QPoint& at);
  /// Null for a key that means nothing here.
  std::function<void()> action_of(const QKeyEvent& key);
  bool follow_mouse(const QMouseEvent& mouse);
  void go_to_span(bool forward);
  void take_step();
  void give_type(const QString& type);
  void remove();
  void save(int cursor);

  DataSession& session_;
  std::optional<RowId> id_;
  RowSpans spans_;
  RowSpans suggested_;
  std::map<RowId, Json> unread_;  ///< Edits that the session's view may not have yet.
  bool can_edit_ = false;
  std::optional<int> dragged_from_;  ///< The end that stays, of the span whose other end is being dragged.
  SpanText* text_ = new SpanText("row_spans", tr("Text"));
  QLabel* fault_ = new ElidedLabel("caption");
  QLabel* hint_ = new ElidedLabel("caption");
  QComboBox* type_ = new QComboBox;
  QPushButton* apply_ = button(tr("Add"), "apply_span");
  QPushButton* delete_ = button(tr("Delete"), "delete_span");
};

}  // namespace fettle::ui
