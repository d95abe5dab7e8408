#pragma once

#include <QString>

#include "core/map/layout.h"
#include "ui/models/label_guesses.h"
#include "ui/models/suspects.h"

namespace fettle::ui {

/// The map's points in groups of one colour each. It never changes, so any thread may look at it.
struct MapColours {
  enum class Look {
    absent,    ///< Grey, and under the others.
    category,  ///< `level` is the number of its colour.
    amount,    ///< `level` is from 0 to 4.
  };
  struct Group {
    QString name;
    Look look;
    size_t level = 0;
    int64_t count = 0;
    MapPoint centre = {};  ///< Of a category: one of its points, among many others.
  };

  /// A row with several labels goes by its rarest, and one with scores by the first.
  static MapColours by_label(const DataView& view, const std::vector<MapPoint>& points);
  static MapColours by_prediction(const LabelGuesses* guesses, const std::vector<MapPoint>& points);
  static MapColours by_doubt(const Suspects* suspects, const std::vector<MapPoint>& points);

  std::vector<Group> groups;       ///< The first is the absent one.
  std::vector<uint16_t> group_of;  ///< For each point.

 private:
  MapColours(const QString& absent, size_t points) : groups{{absent, Look::absent}}, group_of(points) {}

  void add_categories(const std::vector<std::string>& names);
  void group_by_score(const DataView& view);
  void measure(const std::vector<MapPoint>& points);
};

}  // namespace fettle::ui
