#include "core/report/html.h"

#include <cmath>

#include "core/base/text.h"
#include "core/metrics/metrics.h"
#include "core/unicode/unicode.h"

namespace fettle::report {
namespace {

constexpr const char* style_sheet = R"(
:root { color-scheme: light dark; --page: #f6f7f9; --card: #fff; --line: #dde1e7; --text: #1b2029; --muted: #5d6675;
  --first: #2463d1; --second: #00916e; --warning: #946000; --warning-ground: #fdf3dc; }
@media screen and (prefers-color-scheme: dark) {
  :root { --page: #15181d; --card: #1d2128; --line: #2c323c; --text: #e6e9ee; --muted: #98a1b0;
    --first: #6ea3fb; --second: #35c9a0; --warning: #efb94e; --warning-ground: #342b18; }
}
body { margin: 0 auto; padding: 24px; max-width: 1000px; background: var(--page); color: var(--text);
  font: 14px/1.45 Inter, "Noto Sans", system-ui, sans-serif; print-color-adjust: exact; }
h1 { font-size: 22px; margin: 0; overflow-wrap: anywhere; }
h2 { font-size: 17px; margin: 0 0 8px; overflow-wrap: anywhere; }
h3 { font-size: 14px; margin: 20px 0 4px; }
p { margin: 4px 0 8px; }
section { background: var(--card); border: 1px solid var(--line); border-radius: 8px; padding: 16px; margin-top: 16px; }
.muted, thead th, figcaption, tbody th { color: var(--muted); }
.warning { color: var(--warning); }
p.warning { background: var(--warning-ground); border-radius: 4px; padding: 8px 12px; margin: 8px 0; }
.wide { overflow-x: auto; }
table { border-collapse: collapse; width: 100%; }
th, td { padding: 4px 8px; text-align: left; vertical-align: top; font-weight: normal; unicode-bidi: isolate;
  border-bottom: 1px solid var(--line); overflow-wrap: anywhere; }
tbody tr:last-child > * { border-bottom: 0; }
tbody th { width: 40%; }
.figure { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums; }
.range { color: var(--muted); font-size: 12px; }
.sides { display: flex; flex-wrap: wrap; gap: 0 24px; align-items: flex-start; }
.sides > * { flex: 1 1 400px; min-width: 0; margin: 0; }
.sides > figure { max-width: 488px; margin-bottom: 8px; }
.headline { flex: 0 1 240px; margin-bottom: 8px; }
.headline b { font-size: 26px; font-weight: 600; margin-right: 8px; }
.examples th:not(:first-child) { width: 22%; }
.matrix { width: auto; }
.matrix td { min-width: 24px; text-align: center; border: 1px solid var(--line) !important; white-space: nowrap; }
.matrix th { width: auto; border: 0; white-space: nowrap; }
.matrix thead th { text-align: center; vertical-align: bottom; }
.upright { display: inline-block; writing-mode: vertical-rl; transform: rotate(180deg); }
svg { width: 100%; height: auto; font-size: 11px; }
svg text { fill: var(--muted); }
svg line { stroke: var(--line); }
svg polyline { fill: none; stroke: currentColor; stroke-width: 1.5; }
svg circle { fill: currentColor; }
.first { color: var(--first); }
.second { color: var(--second); }
@media print { body { background: none; padding: 0; } tr, figure { break-inside: avoid; } h2, h3 { break-after: avoid; } }
)";

}  // namespace

Html::Html(std::string_view text) {
  for (size_t at = 0; at < text.size();) {
    const char32_t character = unicode::next(text, at);
    // Marks that reverse the direction of writing could make the page's own words read otherwise.
    const bool reorders = (character >= 0x202A && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);
    if (character == '&' || character == '<' || character == '>' || character == '"' || character == '\'') {
      source_ += "&#" + std::to_string(static_cast<int>(character)) + ';';
    } else {
      unicode::append(source_,
                      character < ' ' || (character >= 0x7F && character < 0xA0) || reorders ? ' ' : character);
    }
  }
}

Html Html::markup(const char* constant) {
  Html html;
  html.source_ = constant;
  return html;
}

Html Html::element(const char* name, const Attributes& attributes, const Html& content) {
  Html html;
  html.source_ = std::string("<") + name;
  for (const auto& [key, value] : attributes)
    html.source_ += std::string(" ") + key + "=\"" + Html(value).source_ + '"';
  html.source_ += '>' + content.source_ + "</" + name + '>';
  return html;
}

Html& Html::operator+=(const Html& more) {
  source_ += more.source_;
  return *this;
}

Html tag(const char* name, const Html& content, const char* look) {
  return Html::element(name, look != nullptr ? Html::Attributes{{"class", look}} : Html::Attributes(), content);
}

Html table_of(const std::vector<Html>& header, const TableRows& rows, size_t first_figure) {
  const auto line = [&](const std::vector<Html>& cells, size_t headings) {
    Html all;
    for (size_t i = 0; i < cells.size(); ++i)
      all += tag(i < headings ? "th" : "td", cells[i], i >= first_figure ? "figure" : nullptr);
    return tag("tr", all) + Html::markup("\n");
  };
  Html body;
  for (const std::vector<Html>& cells : rows) body += line(cells, header.empty() ? 1 : 0);
  return tag("div", tag("table", (header.empty() ? Html() : tag("thead", line(header, SIZE_MAX))) + tag("tbody", body)),
             "wide");
}

std::string page(const std::string& title, const Html& body) {
  const Html head = Html::markup(R"(<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
)") + tag("title", title) +
                    tag("style", Html::markup(style_sheet));
  return "<!DOCTYPE html>\n" + Html::element("html", {{"lang", "en"}}, tag("head", head) + tag("body", body)).source() +
         '\n';
}

std::string grouped(int64_t number) {
  std::string text = std::to_string(number);
  for (int64_t at = std::ssize(text) - 3; at > 0; at -= 3) text.insert(at, ",");
  return text;
}

std::string metric_label(const std::string& metric) {
  const Metric* known = find_metric(metric);
  return known != nullptr ? known->label : metric;
}

std::string metric_text(const std::string& metric, double value) {
  if (!std::isfinite(value)) return "–";
  const Metric* known = find_metric(metric);
  return known != nullptr && known->is_percentage ? format_fixed(100 * value, 1) + " %" : format_fixed(value, 3);
}

}  // namespace fettle::report
