#include <iostream>

#include "app/cli/commands.h"
#include "app/cli/findings.h"
#include "core/base/text.h"
#include "core/map/layout.h"

namespace fettle::cli {

ExitStatus draw_map(const Arguments& arguments, Console& console) {
  std::error_code absent;
  if (fs::path(arguments.out).extension() != ".csv" || fs::equivalent(arguments.out, arguments.target, absent))
    fail(findings::map_output_invalid({{"path", arguments.out}}));
  Vectors vectors = Vectors::load(arguments.target);
  // Another tool may have written them.
  for (int64_t row = 0; row < vectors.rows(); ++row)
    normalize(std::span(vectors.values).subspan(row * vectors.width, vectors.width));
  const OnProgress on_progress = console.on_progress();
  const std::vector<MapPoint> points = cached_map(vectors, [&](double share) {
    on_progress({Progress::Activity::mapping, "", static_cast<uint64_t>(100 * share), 100});
  });
  std::string lines = "row,x,y\n";
  for (size_t row = 0; row < points.size(); ++row)
    lines += std::to_string(row) + ',' + format_shortest(points[row].x) + ',' + format_shortest(points[row].y) + '\n';
  write_file(arguments.out, lines);
  console.clear();
  if (arguments.json) std::cout << to_text({{"rows", points.size()}, {"findings", Json::array()}}, 2) << '\n';
  return ExitStatus::done;
}

}  // namespace fettle::cli
