#pragma once

#include <QStyledItemDelegate>
#include <QTextEdit>
#include <optional>
#include <string_view>

#include "ui/models/shown_spans.h"

namespace fettle::ui {

/// A text with coloured spans, each under its caption. Nothing in it is ever read as markup, and all offsets count code
/// points.
class SpanText : public QTextEdit {
  Q_OBJECT

 public:
  /// How many code points are shown.
  static constexpr int longest = 200000;

  SpanText(const char* name, const QString& accessible_name);

  /// Where the text stays the same, the reader keeps their place and their selection.
  void show_spans(std::string_view text, std::vector<ShownSpan> spans);
  const std::vector<ShownSpan>& spans() const { return spans_; }

  /// Its start and its end, which are equal where there is only a cursor.
  std::pair<int, int> selected() const;
  /// Also scrolls there.
  void select(int start, int end);
  /// Scrolls there.
  void reveal(int place);
  /// The place between two characters that is nearest to a point of the viewport.
  int place_at(const QPoint& point) const { return point_of(cursorForPosition(point).position()); }
  /// Whether that point is within a few pixels of the place.
  bool is_at(int place, const QPoint& point) const;
  /// Draws a strong frame around one of `spans`, or around none.
  void set_current(std::optional<size_t> span);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  /// Qt counts UTF-16 units.
  int unit_of(int point) const;
  int point_of(int unit) const;
  /// One for each line that the span is on, in the viewport.
  std::vector<QRectF> boxes_of(const ShownSpan& span) const;
  QFont caption_font() const;

  std::string text_;
  std::vector<int> pairs_;  ///< The code points that take two units.
  std::vector<ShownSpan> spans_;
  std::optional<size_t> current_;
};

/// Draws the cells that have a `SpannedCell` under `spans_role` on one line, with their spans coloured.
class SpanDelegate : public QStyledItemDelegate {
 public:
  using QStyledItemDelegate::QStyledItemDelegate;

  void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

}  // namespace fettle::ui
