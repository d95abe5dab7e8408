#include "core/report/line_chart.h"

#include <cmath>

#include "core/base/text.h"

namespace fettle::report {
namespace {

constexpr double chart_width = 480;
constexpr double chart_height = 240;

/// From values to places, between round ends.
struct Axis {
  Axis(double lowest, double highest, double from, double to, double smallest_tick) : start(from), end(to) {
    const double span = highest > lowest ? highest - lowest : std::max(std::abs(highest), 1.0) / 10;
    const double power = std::pow(10, std::floor(std::log10(span / 5)));
    for (const double factor : {10, 5, 2, 1}) {
      if (span / (factor * power) <= 6) tick = std::max(factor * power, smallest_tick);
    }
    low = std::floor(lowest / tick) * tick;
    ticks = std::max(static_cast<int>(std::ceil((highest - low) / tick - 1e-9)), 1);
  }

  double value(int number) const { return low + number * tick; }
  std::string place(double of) const { return format_fixed(start + (end - start) * (of - low) / (ticks * tick), 1); }
  std::string label(int number) const {
    return format_fixed(value(number), std::clamp(static_cast<int>(-std::floor(std::log10(tick) + 1e-9)), 0, 8));
  }

  double start;
  double end;
  double tick = 1;
  double low;
  int ticks;
};

/// About one point for every two pixels, each the mean of the steps that it stands for.
Curve thinned(const Curve& curve) {
  const size_t together = 1 + curve.steps.size() / 220;
  Curve fewer;
  for (size_t first = 0; first < curve.steps.size(); first += together) {
    const size_t end = std::min(first + together, curve.steps.size());
    const double mean =
        std::accumulate(curve.values.data() + first, curve.values.data() + end, 0.0) / static_cast<double>(end - first);
    if (std::isfinite(mean)) fewer.add(curve.steps[end - 1], mean);
  }
  return fewer;
}

Html chart_text(const std::string& x, const std::string& y, const char* anchor, const std::string& text) {
  return Html::element("text", {{"x", x}, {"y", y}, {"text-anchor", anchor}, {"dy", "4"}}, text);
}

Html drawn_axes(const Axis& x, const Axis& y) {
  Html drawn = chart_text(format_fixed((x.start + x.end) / 2, 1), format_fixed(chart_height - 8, 1), "middle", "Step");
  for (int i = 0; i <= y.ticks; ++i) {
    const std::string height = y.place(y.value(i));
    drawn += Html::element(
        "line", {{"x1", format_fixed(x.start, 1)}, {"x2", format_fixed(x.end, 1)}, {"y1", height}, {"y2", height}}, {});
    drawn += chart_text(format_fixed(x.start - 6, 1), height, "end", y.label(i));
  }
  for (int i = 0; i <= x.ticks; ++i)
    drawn += chart_text(x.place(x.value(i)), format_fixed(y.start + 12, 1), "middle", x.label(i));
  return drawn;
}

Html drawn_line(const ChartLine& line, const Axis& x, const Axis& y) {
  std::string points;
  Html dots;
  for (size_t i = 0; i < line.curve.steps.size(); ++i) {
    const double step = line.curve.steps[i];
    const double value = line.curve.values[i];
    points += x.place(step) + ',' + y.place(value) + ' ';
    if (!line.has_dots && line.curve.steps.size() > 1) continue;
    dots += Html::element("circle", {{"cx", x.place(step)}, {"cy", y.place(value)}, {"r", "3"}},
                          tag("title", line.name + ' ' + format_fixed(value, 4) + " at step " + format_fixed(step, 0)));
  }
  return Html::element("polyline", {{"points", points}}, {}) + dots;
}

}  // namespace

Html line_chart(const std::string& title, std::vector<ChartLine> lines) {
  std::vector<double> values;
  double last_step = 1;
  for (ChartLine& line : lines) {
    line.curve = thinned(line.curve);
    values.insert(values.end(), line.curve.values.begin(), line.curve.values.end());
    if (!line.curve.steps.empty()) last_step = std::max(last_step, line.curve.steps.back());
  }
  if (values.empty()) return {};
  const auto [lowest, highest] = std::ranges::minmax(values);
  const Axis x(0, last_step, 48, chart_width - 20, 1);
  const Axis y(lowest, highest, chart_height - 36, 8, 1e-8);
  Html drawn = drawn_axes(x, y);
  Html legend = tag("b", title);
  for (size_t i = 0; i < lines.size(); ++i) {
    if (lines[i].curve.steps.empty()) continue;
    const char* colour = i == 0 ? "first" : "second";
    drawn += tag("g", drawn_line(lines[i], x, y), colour);
    legend += tag("span", "\u2003● ", colour) + lines[i].name;
  }
  const std::string box = "0 0 " + format_fixed(chart_width, 0) + ' ' + format_fixed(chart_height, 0);
  return tag("figure", tag("figcaption", legend) +
                           Html::element("svg", {{"viewBox", box}, {"role", "img"}, {"aria-label", title}}, drawn));
}

}  // namespace fettle::report
