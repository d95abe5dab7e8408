#pragma once

#include "core/map/neighbours.h"

namespace fettle {

/// Both from 0 to 1.
struct MapPoint {
  float x;
  float y;

  bool operator==(const MapPoint&) const = default;
};

/// A place for each row, near those of similar rows. The method is UMAP's, with the plain kernel 1 / (1 + d²). The same
/// vectors give the same places, on any number of cores.
std::vector<MapPoint> lay_out_map(const Vectors& vectors, const OnShare& on_share);

/// The same from the user's cache, where it is kept for a month after its last use.
std::vector<MapPoint> cached_map(const Vectors& vectors, const OnShare& on_share);

}  // namespace fettle
