#include "ui/models/map_colours.h"

#include <cmath>

#include "core/base/text.h"
#include "ui/models/format.h"
#include "ui/models/text_vectors.h"

namespace fettle::ui {
namespace {

/// Calls `visit` with each labelled row and its point.
template <class Visit>
void for_each_labelled(const DataView& view, const Visit& visit) {
  for (uint32_t source = 0; view.dataset.task && source < view.dataset.sources.size(); ++source) {
    const std::vector<size_t>& rows = view.dataset.sources[source].rows;
    for (size_t index = 0; index < rows.size(); ++index)
      visit(RowRef{source, index}, point_of(view, {source, static_cast<uint32_t>(rows[index])}));
  }
}

MapPoint middle_of(std::vector<MapPoint>& points) {
  const auto middle = points.begin() + std::ssize(points) / 2;
  std::nth_element(points.begin(), middle, points.end(), [](MapPoint a, MapPoint b) { return a.x < b.x; });
  const float x = middle->x;
  std::nth_element(points.begin(), middle, points.end(), [](MapPoint a, MapPoint b) { return a.y < b.y; });
  const float y = middle->y;
  // The median itself may lie between two clusters.
  return std::ranges::min(points, {}, [&](MapPoint point) { return std::hypot(point.x - x, point.y - y); });
}

}  // namespace

void MapColours::add_categories(const std::vector<std::string>& names) {
  for (size_t i = 0; i < names.size(); ++i)
    groups.push_back({qt(excerpt(names[i], 200)).simplified(), Look::category, i});
}

void MapColours::measure(const std::vector<MapPoint>& points) {
  std::vector<std::vector<MapPoint>> members(groups.size());
  for (size_t point = 0; point < points.size(); ++point) members[group_of[point]].push_back(points[point]);
  for (size_t i = 0; i < groups.size(); ++i) {
    groups[i].count = std::ssize(members[i]);
    if (groups[i].look == Look::category && groups[i].count > 0) groups[i].centre = middle_of(members[i]);
  }
}

void MapColours::group_by_score(const DataView& view) {
  constexpr size_t levels = 5;
  const auto score_of = [&](RowRef ref) { return view.dataset.task->sort_key(view.dataset.target(ref)).value_or(0); };
  double lowest = HUGE_VAL;
  double highest = -HUGE_VAL;
  for_each_labelled(view, [&](RowRef ref, int64_t) {
    lowest = std::min(lowest, score_of(ref));
    highest = std::max(highest, score_of(ref));
  });
  const double step = highest > lowest ? (highest - lowest) / levels : 1;
  const auto edge = [&](size_t level) { return short_number(lowest + step * static_cast<double>(level), 3); };
  for (size_t level = 0; level < levels; ++level)
    groups.push_back({edge(level) + " – " + edge(level + 1), Look::amount, level});
  for_each_labelled(view, [&](RowRef ref, int64_t point) {
    group_of[point] = 1 + std::min(static_cast<size_t>((score_of(ref) - lowest) / step), levels - 1);
  });
}

MapColours MapColours::by_label(const DataView& view, const std::vector<MapPoint>& points) {
  MapColours colours(Draft::tr("No label"), points.size());
  const Task* task = view.dataset.task.get();
  if (task != nullptr && !task->traits().has_classes) colours.group_by_score(view);
  if (task != nullptr && task->traits().has_classes) {
    colours.add_categories(task->labels());
    std::vector<int64_t> counts(task->labels().size());
    for_each_labelled(
        view, [&](RowRef ref, int64_t) { view.dataset.for_each_label(ref, [&](size_t label) { ++counts[label]; }); });
    for_each_labelled(view, [&](RowRef ref, int64_t point) {
      uint16_t& group = colours.group_of[point];
      view.dataset.for_each_label(ref, [&](size_t label) {
        if (group == 0 || counts[label] < counts[group - 1]) group = label + 1;
      });
    });
  }
  colours.measure(points);
  return colours;
}

MapColours MapColours::by_prediction(const LabelGuesses* guesses, const std::vector<MapPoint>& points) {
  MapColours colours(Draft::tr("No prediction"), points.size());
  if (guesses != nullptr && guesses->guesses.size() == points.size()) {
    colours.add_categories(guesses->classes);
    for (size_t point = 0; point < points.size(); ++point) colours.group_of[point] = guesses->guesses[point].best + 1;
  }
  colours.measure(points);
  return colours;
}

MapColours MapColours::by_doubt(const Suspects* suspects, const std::vector<MapPoint>& points) {
  MapColours colours(suspects != nullptr ? Draft::tr("Not in doubt") : Draft::tr("Not audited"), points.size());
  if (suspects != nullptr) {
    colours.groups.insert(colours.groups.end(), {{Draft::tr("Doubt below 70 %"), Look::amount, 0},
                                                 {Draft::tr("Doubt from 70 %"), Look::amount, 2},
                                                 {Draft::tr("Doubt from 90 %"), Look::amount, 4}});
    for (const Suspect& suspect : suspects->all()) {
      if (suspect.row < points.size())
        colours.group_of[suspect.row] = 1 + (suspect.doubt >= 0.7 ? 1 : 0) + (suspect.doubt >= 0.9 ? 1 : 0);
    }
  }
  colours.measure(points);
  return colours;
}

}  // namespace fettle::ui
