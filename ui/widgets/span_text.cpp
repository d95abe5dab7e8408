#include "ui/widgets/span_text.h"

#include <QAbstractTextDocumentLayout>
#include <QApplication>
#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>
#include <cmath>
#include <span>

#include "core/unicode/unicode.h"
#include "ui/models/format.h"
#include "ui/models/roles.h"
#include "ui/widgets/theme.h"

namespace fettle::ui {
namespace {

void draw_span_box(QPainter& painter, const QRectF& box, const ShownSpan& span, bool is_current) {
  const QColor colour = theme().series(span.colour);
  QColor ground = colour;
  ground.setAlphaF(theme().is_dark() ? 0.3F : 0.22F);
  const bool filled = span.look == ShownSpan::Look::filled;
  painter.setBrush(filled ? QBrush(ground) : QBrush());
  painter.setPen(filled && !is_current ? QPen(Qt::NoPen)
                                       : QPen(colour, is_current ? 2 : 1.2, filled ? Qt::SolidLine : Qt::DashLine));
  painter.drawRoundedRect(box.adjusted(-1.5, 0, 1.5, 0), 3, 3);
}

QRectF box_on_line(const QTextLine& line, int from, int to) {
  const qreal left = line.cursorToX(std::max(from, line.textStart()));
  const qreal right = line.cursorToX(std::min(to, line.textStart() + line.textLength()));
  return {std::min(left, right), line.y(), std::abs(right - left), line.height()};
}

struct SpanCaption {
  QPointF corner;  ///< The top left of its span.
  const ShownSpan* span;
};

/// One that would run into the one before it moves to the right, and is shortened where the next would be pushed far.
void draw_span_captions(QPainter& painter, std::vector<SpanCaption> captions, qreal width) {
  std::ranges::stable_sort(captions, {}, [](const SpanCaption& x) { return std::pair(x.corner.y(), x.corner.x()); });
  const QFontMetricsF metrics(painter.font());
  const qreal gap = theme().size("tight");
  qreal free_from = 0;
  for (size_t i = 0; i < captions.size(); ++i) {
    const QPointF corner = captions[i].corner;
    const auto shares_line = [&](size_t other) {
      return other < captions.size() && captions[other].corner.y() == corner.y();
    };
    const QString& whole = captions[i].span->caption;
    const qreal wanted = metrics.horizontalAdvance(whole) + 1;
    const qreal left = std::max(std::min(corner.x(), width - wanted), i > 0 && shares_line(i - 1) ? free_from : 0);
    const bool has_neighbour = shares_line(i + 1) && captions[i + 1].span->look == captions[i].span->look;
    const qreal room = has_neighbour ? std::max(captions[i + 1].corner.x() - gap - left, 6 * gap) : wanted;
    const QString shown = metrics.elidedText(whole, Qt::ElideRight, room);
    painter.setPen(theme().series(captions[i].span->colour));
    painter.drawText(QPointF(left, corner.y() - metrics.descent()), shown);
    free_from = left + metrics.horizontalAdvance(shown) + gap;
  }
}

}  // namespace

SpanText::SpanText(const char* name, const QString& accessible_name) {
  setObjectName(name);
  setAccessibleName(accessible_name);
  setProperty("role", "reading");
  setReadOnly(true);
  setUndoRedoEnabled(false);
  setTabChangesFocus(true);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  document()->setDocumentMargin(3);
  connect(&theme(), &Theme::changed, viewport(), qOverload<>(&QWidget::update));
}

void SpanText::show_spans(std::string_view text, std::vector<ShownSpan> spans) {
  spans_ = std::move(spans);
  current_.reset();
  viewport()->update();
  QStringList told;
  for (const ShownSpan& span : std::span(spans_).first(std::min<size_t>(spans_.size(), 50))) told << span.caption;
  setAccessibleDescription(told.join(", "));
  if (text == text_ && document()->isEmpty() == text.empty()) return;
  text_ = text;
  pairs_.clear();
  std::u32string shown;
  size_t at = 0;
  while (at < text.size() && std::ssize(shown) < longest) {
    char32_t character = unicode::next(text, at);
    // Qt would make one position of CRLF, and drops a byte order mark.
    if (character == '\r') character = text.substr(at).starts_with('\n') ? U'\u200B' : U'\n';
    if (character == U'\uFEFF' || character == 0) character = U'\u200B';
    if (character > 0xFFFF) pairs_.push_back(static_cast<int>(shown.size()));
    shown += character;
  }
  const int length = static_cast<int>(shown.size());
  const QString rest = at < text.size() ? "\n\n" + tr("The text goes on. Copy its row to get all of it.") : QString();
  if (!rest.isEmpty()) {
    for (ShownSpan& span : spans_)
      std::tie(span.start, span.end) = std::pair(std::min(span.start, length), std::min(span.end, length));
  }
  clear();
  ensurePolished();
  QTextBlockFormat spaced;
  spaced.setLineHeight(fontMetrics().height() + QFontMetrics(caption_font()).height() + 2,
                       QTextBlockFormat::MinimumHeight);
  QTextCursor cursor(document());
  cursor.beginEditBlock();
  cursor.setBlockFormat(spaced);
  cursor.insertText(QString::fromStdU32String(shown) + rest);
  cursor.endEditBlock();
  moveCursor(QTextCursor::Start);
}

QFont SpanText::caption_font() const {
  QFont small = font();
  small.setPixelSize(theme().size("caption"));
  small.setWeight(QFont::DemiBold);
  return small;
}

int SpanText::unit_of(int point) const {
  const auto before = static_cast<int>(std::ranges::lower_bound(pairs_, point) - pairs_.begin());
  return std::clamp(std::min(point, longest) + before, 0, document()->characterCount() - 1);
}

int SpanText::point_of(int unit) const {
  int before = 0;
  while (before < std::ssize(pairs_) && pairs_[before] + before < unit) ++before;
  return std::min(unit - before, longest);
}

std::pair<int, int> SpanText::selected() const {
  return {point_of(textCursor().selectionStart()), point_of(textCursor().selectionEnd())};
}

void SpanText::select(int start, int end) {
  QTextCursor cursor(document());
  cursor.setPosition(unit_of(start));
  cursor.setPosition(unit_of(end), QTextCursor::KeepAnchor);
  setTextCursor(cursor);
}

void SpanText::reveal(int place) {
  QTextCursor cursor(document());
  cursor.setPosition(unit_of(place));
  const QRect line = cursorRect(cursor);
  if (line.top() >= line.height() && line.bottom() <= viewport()->height()) return;
  verticalScrollBar()->setValue(verticalScrollBar()->value() + line.top() - viewport()->height() / 2);
}

bool SpanText::is_at(int place, const QPoint& point) const {
  QTextCursor cursor(document());
  cursor.setPosition(unit_of(place));
  return cursorRect(cursor).adjusted(-3, 0, 2, 0).contains(point);
}

void SpanText::set_current(std::optional<size_t> span) {
  current_ = span;
  viewport()->update();
}

std::vector<QRectF> SpanText::boxes_of(const ShownSpan& span) const {
  const int start = unit_of(span.start);
  const int end = unit_of(span.end);
  std::vector<QRectF> boxes;
  for (QTextBlock block = document()->findBlock(start); block.isValid() && block.position() < end;
       block = block.next()) {
    const QPointF corner = document()->documentLayout()->blockBoundingRect(block).topLeft();
    const QTextLayout* layout = block.layout();
    const int from = std::max(start - block.position(), 0);
    const int to = end - block.position();
    const QTextLine first = layout->lineForTextPosition(from);
    for (int i = first.isValid() ? first.lineNumber() : layout->lineCount(); i < layout->lineCount(); ++i) {
      if (layout->lineAt(i).textStart() >= to) break;
      boxes.push_back(
          box_on_line(layout->lineAt(i), from, to).translated(corner.x(), corner.y() - verticalScrollBar()->value()));
    }
  }
  return boxes;
}

void SpanText::paintEvent(QPaintEvent* event) {
  constexpr int beyond_a_line = 1000;
  const int first = point_of(cursorForPosition({0, 0}).position()) - beyond_a_line;
  const int last = point_of(cursorForPosition(viewport()->rect().bottomRight()).position()) + beyond_a_line;
  {
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    std::vector<SpanCaption> captions;
    for (size_t i = 0; i < spans_.size(); ++i) {
      if (spans_[i].end < first || spans_[i].start > last) continue;
      const std::vector<QRectF> boxes = boxes_of(spans_[i]);
      for (const QRectF& box : boxes) draw_span_box(painter, box, spans_[i], current_ == i);
      if (!boxes.empty()) captions.push_back({boxes[0].topLeft(), &spans_[i]});
    }
    painter.setFont(caption_font());
    draw_span_captions(painter, std::move(captions), viewport()->width());
  }
  QTextEdit::paintEvent(event);
}

void SpanDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
  const QVariant given = index.data(spans_role);
  if (!given.isValid()) return QStyledItemDelegate::paint(painter, option, index);
  QStyleOptionViewItem bare = option;
  initStyleOption(&bare, index);
  const QStyle* style = option.widget != nullptr ? option.widget->style() : QApplication::style();
  const int margin = style->pixelMetric(QStyle::PM_FocusFrameHMargin, nullptr, option.widget) + 1;
  const QRect room =
      style->subElementRect(QStyle::SE_ItemViewItemText, &bare, option.widget).adjusted(margin, 0, -margin, 0);
  bare.text.clear();
  style->drawControl(QStyle::CE_ItemViewItem, &bare, painter, option.widget);

  const auto cell = given.value<SpannedCell>();
  QString whole = cell.text.left(1000);
  for (QChar& character : whole) character = character.isSpace() ? u' ' : character;
  QTextLayout layout(QFontMetrics(bare.font).elidedText(whole, Qt::ElideRight, room.width()), bare.font);
  layout.beginLayout();
  const QTextLine line = layout.createLine();
  layout.endLayout();
  if (!line.isValid()) return;
  const auto unit_at = [&](int point) {
    int unit = 0;
    for (; point > 0 && unit < whole.size(); --point) unit += whole[unit].isHighSurrogate() ? 2 : 1;
    return unit;
  };
  painter->save();
  painter->setClipRect(option.rect);
  painter->setRenderHint(QPainter::Antialiasing);
  painter->translate(room.left(), room.top() + std::round((room.height() - line.height()) / 2));
  for (const ShownSpan& span : cell.spans) {
    if (const int start = unit_at(span.start); start < line.textLength())
      draw_span_box(*painter, box_on_line(line, start, unit_at(span.end)), span, false);
  }
  painter->setPen(theme().colour("text"));
  layout.draw(painter, {});
  painter->restore();
}

}  // namespace fettle::ui
