#pragma once

#include <QPainter>
#include <QStyledItemDelegate>

#include "ui/widgets/theme.h"

namespace fettle::ui {

/// Draws a cell's text with its row's given and predicted answers below, so that the text has the whole width.
/// A second text, in a fourth column, shares the line with the first.
class MistakeCell : public QStyledItemDelegate {
 public:
  using QStyledItemDelegate::QStyledItemDelegate;

  static int height() { return theme().size("control") + theme().size("section"); }

  void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
    QStyledItemDelegate::paint(painter, option, index);
    const QRect inside =
        option.rect.adjusted(theme().size("gap"), theme().size("tight"), -theme().size("gap"), -theme().size("tight"));
    const auto line = [&](const QString& text, const char* colour, Qt::Alignment edge, Qt::TextElideMode mode) {
      painter->setPen(theme().colour(colour));
      painter->drawText(inside, static_cast<int>(edge) | Qt::TextSingleLine,
                        painter->fontMetrics().elidedText(text, mode, inside.width()));
    };
    const auto answer = [&](int column) { return index.siblingAtColumn(column).data().toString(); };
    painter->save();
    QFont font = option.font;
    painter->setFont(font);
    QString text = index.data().toString();
    if (const QString second = answer(3); !second.isEmpty()) {
      const QFontMetrics metrics = painter->fontMetrics();
      const int room = std::max(inside.width() / 2, inside.width() - metrics.horizontalAdvance(between_texts + second));
      text = metrics.elidedText(text, Qt::ElideRight, room) + between_texts + second;
    }
    line(text, "text", Qt::AlignTop, Qt::ElideRight);
    font.setPixelSize(theme().size("small"));
    painter->setFont(font);
    line(answer(1).isEmpty() ? answer(2) : answer(1) + "  →  " + answer(2), "muted", Qt::AlignBottom, Qt::ElideMiddle);
    painter->restore();
  }

 protected:
  void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
    QStyledItemDelegate::initStyleOption(option, index);
    option->text.clear();
  }

 private:
  static constexpr const char* between_texts = "  |  ";
};

}  // namespace fettle::ui
