#include "core/tasks/token_classification/outputs/spans.h"

#include <algorithm>

namespace fettle::token_classification {

void add_spans(Ragged<int32_t>& rows, const Spans& spans) {
  for (const Span& span : spans) rows.values.insert(rows.values.end(), {span.start, span.end, span.type});
  rows.end_row();
}

ExampleStore span_targets(Ragged<int32_t> rows) {
  ExampleStore targets;
  targets.add(spans_array, std::move(rows));
  return targets;
}

Spans spans_of(Example target) {
  const std::span<const int32_t> values = target.store.array<int32_t>(spans_array)[target.row];
  Spans spans;
  for (size_t i = 0; i + 2 < values.size(); i += 3) spans.push_back({values[i], values[i + 1], values[i + 2]});
  return spans;
}

Json answer_of(const Spans& spans, const std::vector<std::string>& types) {
  Json answer = Json::array();
  for (const Span& span : spans)
    answer.push_back({{"start", span.start}, {"end", span.end}, {"label", types.at(span.type)}});
  return answer;
}

Spans spans_in(const Json& answer, std::vector<std::string>& types) {
  Spans spans;
  for (const Json& item : answer) {
    const Json start = value_or(item, "start", Json());
    const Json end = value_or(item, "end", Json());
    const Json label = value_or(item, "label", Json());
    if (!start.is_number_integer() || !end.is_number_integer() || !label.is_string()) continue;
    const auto type = std::ranges::find(types, label.get_ref<const std::string&>()) - types.begin();
    if (type == std::ssize(types)) types.push_back(label);
    spans.push_back({start.get<int32_t>(), end.get<int32_t>(), static_cast<int32_t>(type)});
  }
  return spans;
}

Json with_quotes(const Json& answer, std::string_view text) {
  std::vector<std::string> types;
  Spans spans = spans_in(answer, types);
  std::ranges::sort(spans);
  const CodePoints points(text);
  Json quoted = answer_of(spans, types);
  for (size_t i = 0; i < spans.size(); ++i) quoted[i]["text"] = points.between(spans[i].start, spans[i].end);
  return quoted;
}

CodePoints::CodePoints(std::string_view text) : text_(text) {
  const auto continues = [](char byte) { return (byte & 0xC0) == 0x80; };
  if (std::ranges::none_of(text, continues)) return;
  for (size_t at = 0; at < text.size(); ++at) {
    if (at == 0 || !continues(text[at])) starts_.push_back(static_cast<uint32_t>(at));
  }
  starts_.push_back(static_cast<uint32_t>(text.size()));
}

size_t CodePoints::byte_of(int64_t point) const {
  const auto inside = static_cast<size_t>(std::clamp<int64_t>(point, 0, size()));
  return starts_.empty() ? inside : starts_[inside];
}

int32_t CodePoints::point_of(size_t byte) const {
  byte = std::min(byte, text_.size());
  if (starts_.empty()) return static_cast<int32_t>(byte);
  return static_cast<int32_t>(std::ranges::lower_bound(starts_, byte) - starts_.begin());
}

std::string_view CodePoints::between(int64_t start, int64_t end) const {
  return text_.substr(byte_of(start), byte_of(std::max(start, end)) - byte_of(start));
}

}  // namespace fettle::token_classification
