#include "ui/results/card_splitter.h"

#include "ui/widgets/kept_sizes.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

namespace fettle::ui {

QSplitter* splitter_of_cards(Qt::Orientation orientation) {
  auto* splitter = new QSplitter(orientation);
  splitter->setProperty("role", "cards");
  splitter->setHandleWidth(theme().size("pad"));
  splitter->setChildrenCollapsible(false);
  return splitter;
}

QVBoxLayout* add_card_to(QSplitter* splitter) {
  QFrame* card = frame("card");
  splitter->addWidget(card);
  return column(card, "tight", "gap");
}

ListAndDetail list_above_detail(QWidget* view, int list_percent, const std::string& key) {
  QSplitter* cards = splitter_of_cards(Qt::Vertical);
  column(view)->addWidget(cards);
  QVBoxLayout* list = add_card_to(cards);
  cards->addWidget(frame("card"));
  // Sizes beyond the room that there is are taken as shares of it.
  cards->setSizes({100 * list_percent, 100 * (100 - list_percent)});
  keep_sizes(cards, key);
  return {list, row(cards->widget(1), "section", "pad")};
}

}  // namespace fettle::ui
