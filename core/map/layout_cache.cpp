#include <algorithm>

#include "core/base/bytes.h"
#include "core/base/checksum.h"
#include "core/base/environment.h"
#include "core/base/finding.h"
#include "core/data/cache_folder.h"
#include "core/map/layout.h"

namespace fettle {
namespace {

/// Raise it when the same vectors start to give other places.
constexpr std::string_view layout_version = "1";

fs::path map_file(const Vectors& vectors) {
  Checksum key;
  key.add(layout_version).add(std::to_string(vectors.width)).add(raw_bytes(vectors.values));
  return user_cache_folder() / "fettle" / "maps" / (key.hex() + ".safetensors");
}

void keep_map(const std::vector<MapPoint>& points, const fs::path& file) {
  make_folder(file.parent_path());
  remove_unused(file.parent_path());
  Vectors places{.width = 2};
  for (const MapPoint point : points) places.values.insert(places.values.end(), {point.x, point.y});
  places.save(file);
}

}  // namespace

std::vector<MapPoint> cached_map(const Vectors& vectors, const OnShare& on_share) {
  const fs::path file = map_file(vectors);
  Findings only_costs_time;  // A damaged entry, or a cache that cannot be written to.
  Vectors kept;
  collect(only_costs_time, [&] { kept = Vectors::load(file); });
  std::vector<MapPoint> points;
  const auto is_place = [](float value) { return value >= 0 && value <= 1; };
  if (kept.width == 2 && kept.rows() == vectors.rows() && std::ranges::all_of(kept.values, is_place)) {
    mark_as_used(file);
    for (int64_t row = 0; row < kept.rows(); ++row) points.push_back({kept[row][0], kept[row][1]});
    return points;
  }
  points = lay_out_map(vectors, on_share);
  collect(only_costs_time, [&] { keep_map(points, file); });
  return points;
}

}  // namespace fettle
