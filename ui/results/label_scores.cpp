#include "ui/results/label_scores.h"

#include "core/base/translation.h"
#include "core/metrics/intervals.h"
#include "ui/models/format.h"

namespace fettle::ui {

/// A score that no row stands behind is not zero, but unknown.
QString label_score(const ConfusionCounts& counts, int column) {
  switch (column) {
    case 1: return number(counts.actual);
    case 2: return counts.predicted > 0 ? number(counts.precision(), 2) : "–";
    case 3: return counts.actual > 0 ? number(counts.recall(), 2) : "–";
    default: return counts.actual > 0 ? number(counts.f1(), 2) : translated(TR("No rows"));
  }
}

QString label_interval(const ConfusionCounts& counts, int column) {
  constexpr std::array keys = {"precision", "recall", "f1"};
  const Json ends = column >= 2 ? label_intervals(counts).at(keys.at(column - 2)) : Json();
  if (ends.is_null()) return {};
  return translated(TR("95 % interval: %1 – %2"))
      .arg(number(ends[0].get<double>(), 2), number(ends[1].get<double>(), 2));
}

}  // namespace fettle::ui
