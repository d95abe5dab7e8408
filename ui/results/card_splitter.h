#pragma once

#include <QBoxLayout>
#include <QSplitter>

namespace fettle::ui {

QSplitter* splitter_of_cards(Qt::Orientation orientation);
/// Returns the column inside the new card.
QVBoxLayout* add_card_to(QSplitter* splitter);

/// The cards of a view that lists rows above, and shows the chosen one below.
struct ListAndDetail {
  QVBoxLayout* list;
  QHBoxLayout* detail;
};

/// They fill `view`. The list gets `list_percent` of the height, until the user drags it; `key` remembers that.
ListAndDetail list_above_detail(QWidget* view, int list_percent, const std::string& key);

}  // namespace fettle::ui
