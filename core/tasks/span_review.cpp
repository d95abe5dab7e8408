#include "core/tasks/span_review.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/unicode/unicode.h"

namespace fettle {
namespace {

/// The first code point from `from` to `until` at which a word starts; `from` if there is none.
int32_t first_word_between(std::string_view text, int32_t from, int32_t until) {
  size_t at = 0;
  for (int32_t point = 1; from > 0 && point <= until && at < text.size(); ++point) {
    if (unicode::is_space(unicode::next(text, at)) && point >= from) return point;
  }
  return from;
}

}  // namespace

MistakeInText quote_mistake(const SpanMistake& mistake, std::string_view text, const std::vector<std::string>& types,
                            int32_t before, int32_t after) {
  int32_t start = mistake.main().start;
  int32_t end = mistake.main().end;
  for (const SpanMistake::Entity& entity : mistake.predicted)
    std::tie(start, end) = std::pair(std::min(start, entity.start), std::max(end, entity.end));
  const int32_t first = first_word_between(text, std::max(start - before, 0), start);

  MistakeInText quoted{first > 0 ? "…" : "", mistake, {}, {}};
  const int32_t shift = first - (first > 0 ? 1 : 0);
  std::vector<size_t> bytes(first - shift);  // Where each code point of the quotation starts.
  size_t at = 0;
  for (int32_t point = 0; at < text.size() && point - end < after; ++point) {
    const char32_t character = unicode::next(text, at);
    if (point < first) continue;
    bytes.push_back(quoted.text.size());
    unicode::append(quoted.text, unicode::is_space(character) ? U' ' : character);
  }
  bytes.push_back(quoted.text.size());
  if (at < text.size()) quoted.text += "…";

  const auto place = [&](SpanMistake::Entity& entity, std::string& words) {
    entity.start = std::clamp(entity.start - shift, 0, static_cast<int32_t>(bytes.size()) - 1);
    entity.end = std::clamp(entity.end - shift, entity.start, static_cast<int32_t>(bytes.size()) - 1);
    const std::string own = quoted.text.substr(bytes[entity.start], bytes[entity.end] - bytes[entity.start]);
    words += (words.empty() ? "" : ", ") + excerpt(own, 200) + " (" + excerpt(types.at(entity.type)) + ')';
  };
  if (quoted.mistake.given) place(*quoted.mistake.given, quoted.given);
  for (SpanMistake::Entity& entity : quoted.mistake.predicted) place(entity, quoted.predicted);
  quoted.main_begin = bytes[quoted.mistake.main().start];
  quoted.main_end = bytes[quoted.mistake.main().end];
  return quoted;
}

}  // namespace fettle
