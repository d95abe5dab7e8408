#include "ui/models/shown_spans.h"

#include <algorithm>

#include "core/base/text.h"
#include "ui/models/format.h"

namespace fettle::ui {

std::vector<ShownSpan> shown_spans(const Json& answer, const std::vector<std::string>& labels, ShownSpan::Look look) {
  std::vector<ShownSpan> spans;
  for (const Json& item : answer) {
    const Json start = value_or(item, "start", Json());
    const Json end = value_or(item, "end", Json());
    if (!start.is_number_integer() || !end.is_number_integer()) continue;
    const std::string label = as_cell(value_or(item, "label", Json("")));
    const auto colour = static_cast<size_t>(std::ranges::find(labels, label) - labels.begin());
    spans.push_back({start.get<int>(), end.get<int>(), qt(excerpt(label)).simplified(), colour, look});
  }
  return spans;
}

std::vector<ShownSpan> with_proposed(std::vector<ShownSpan> given, const std::vector<ShownSpan>& proposed) {
  for (ShownSpan span : proposed) {
    if (std::ranges::count(given, span) > 0) continue;
    span.look = ShownSpan::Look::outlined;
    span.caption += '?';
    given.push_back(std::move(span));
  }
  return given;
}

}  // namespace fettle::ui
