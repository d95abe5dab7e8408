#include "core/tables/words/written_spans.h"

#include <cmath>

#include "core/base/text.h"
#include "core/tables/exports/cells.h"

namespace fettle {
namespace {

const Json& first_member(const Json& object, std::initializer_list<const char*> keys) {
  for (const char* key : keys) {
    if (const Json& value = member(object, key); !value.is_null()) return value;
  }
  return member(object, *keys.begin());
}

/// Data frames turn whole numbers into 3.0 or "3".
std::optional<int64_t> offset_in(const Json& value) {
  const std::optional<double> number = value.is_string()
                                           ? parse_number(value.get_ref<const std::string&>())
                                           : (value.is_number() ? std::optional(value.get<double>()) : std::nullopt);
  if (!number || *number != std::floor(*number) || std::abs(*number) > 1e15) return std::nullopt;
  return static_cast<int64_t>(*number);
}

/// Label Studio lets a span have several types.
void add_with_types(WrittenSpan span, const Json& types, std::vector<WrittenSpan>& spans) {
  if (types.empty()) return spans.push_back(std::move(span));
  for (const Json& type : types) {
    span.type = trim(as_cell(type));
    spans.push_back(span);
  }
}

/// `[0, 3, "PER"]`, or with the type first.
bool add_listed_span(const Json& item, std::vector<WrittenSpan>& spans) {
  const size_t first = item.size() > 2 && item[0].is_string() && !offset_in(item[0]) ? 1 : 0;
  const auto start = item.size() >= 2 ? offset_in(item[first]) : std::nullopt;
  const auto end = start ? offset_in(item[first + 1]) : std::nullopt;
  if (!end) return false;
  add_with_types({*start, *end}, item.size() > 2 ? item[first == 1 ? 0 : 2] : Json(), spans);
  return true;
}

bool add_written_span(const Json& given, std::vector<WrittenSpan>& spans) {
  if (given.is_array()) return add_listed_span(given, spans);
  const Json& item = member(given, "value").is_object() ? given["value"] : given;
  const auto start = offset_in(
      first_member(item, {"start_offset", "start_char", "char_start", "start", "begin", "offset", "start_position"}));
  auto end = offset_in(first_member(item, {"end_offset", "end_char", "char_end", "end", "end_position"}));
  if (const auto length = offset_in(member(item, "length")); start && length && !end) end = *start + *length;
  if (!start || !end) return false;
  if (member(item, "answer") == "reject") return true;  // Prodigy's verdict on one span.
  WrittenSpan span{*start, *end};
  const Json& type =
      first_member(item, {"label", "labels", "entity_group", "entity_type", "type", "entity", "category", "tag"});
  if (type.is_object()) return false;
  // Rasa's "value" is what the entity means, and a model's "word" has been through its tokenizer.
  if (const Json& quote = member(item, "text"); quote.is_string()) span.quote = quote.get<std::string>();
  add_with_types(std::move(span), type, spans);
  return true;
}

}  // namespace

std::optional<std::vector<WrittenSpan>> written_spans(const Json& value) {
  const Json& list = value.is_object() ? first_member(value, {"entities", "ents", "spans"}) : value;
  if (!list.is_array() && !(list.is_null() && value.empty())) return std::nullopt;
  std::vector<WrittenSpan> spans;
  for (const Json& item : list) {
    if (!add_written_span(item, spans)) return std::nullopt;
  }
  return spans;
}

bool lists_spans(const Json& value) {
  const Json& list = value.is_object() ? first_member(value, {"entities", "ents", "spans"}) : value;
  std::vector<WrittenSpan> first;
  if (!list.is_array() || list.empty() || !add_written_span(list[0], first) || first.empty()) return false;
  // Three numbers may be anything.
  return !first[0].type.empty() && !(list[0].is_array() && parse_number(first[0].type));
}

}  // namespace fettle
