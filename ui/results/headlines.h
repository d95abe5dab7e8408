#pragma once

#include <QWidget>

#include "core/metrics/scores.h"

namespace fettle::ui {

/// "88.3 % – 100.0 %"
QString interval_in_words(const std::string& metric, const Interval& interval);

/// A card for each headline metric: its value, its rows and its interval, beside what the baselines get.
QWidget* make_headlines(const Scores& scores);

}  // namespace fettle::ui
