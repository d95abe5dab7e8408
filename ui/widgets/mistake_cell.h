#pragma once

#include <QPainter>
#include <QStyledItemDelegate>

#include "ui/widgets/theme.h"

namespace fettle::ui {

/// Draws a cell's text with its row's given and predicted answers below, so that the text has the whole width.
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
    line(index.data().toString(), "text", Qt::AlignTop, Qt::ElideRight);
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
};

}  // namespace fettle::ui
