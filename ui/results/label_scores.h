#pragma once

#include <QBoxLayout>
#include <QSplitter>

#include "core/metrics/confusion_counts.h"

/// What the views of tasks with labels share.
namespace fettle::ui {

QSplitter* splitter_of_cards(Qt::Orientation orientation);
/// Returns the column inside the new card.
QVBoxLayout* add_card_to(QSplitter* splitter);

/// Columns 1 to 4 of a table of labels: how often one is given, its precision, its recall and its F1.
QString label_score(const ConfusionCounts& counts, int column);
/// Empty where there is none.
QString label_interval(const ConfusionCounts& counts, int column);

}  // namespace fettle::ui
