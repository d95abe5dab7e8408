#pragma once

#include "core/report/html.h"
#include "core/runs/history.h"

namespace fettle::report {

struct ChartLine {
  std::string name;
  Curve curve;
  bool has_dots = false;  ///< Each tells its value under the pointer.
};

/// One or two curves over the steps, as SVG with a legend. Empty if they have no finite value.
Html line_chart(const std::string& title, std::vector<ChartLine> lines);

}  // namespace fettle::report
