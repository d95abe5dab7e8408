#pragma once

#include <QString>

#include "core/metrics/confusion_counts.h"

/// What the views of tasks with labels share.
namespace fettle::ui {

/// Columns 1 to 4 of a table of labels: how often one is given, its precision, its recall and its F1.
QString label_score(const ConfusionCounts& counts, int column);
/// Empty where there is none.
QString label_interval(const ConfusionCounts& counts, int column);

}  // namespace fettle::ui
