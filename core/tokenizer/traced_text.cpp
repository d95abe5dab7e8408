#include "core/tokenizer/traced_text.h"

#include <algorithm>

namespace fettle::tokenizing {
namespace {

/// Gives an origin to the bytes that have none yet.
void trace_rest(TracedText& out, const TracedText& from, size_t at) {
  out.origins.resize(out.text.size(),
                     from.origins.empty() ? Origin() : from.origins[std::min(at, from.origins.size() - 1)]);
}

}  // namespace

TracedText TracedText::of(std::string_view text) {
  TracedText traced{std::string(text), {}};
  traced.origins.reserve(text.size());
  int32_t place = 0;
  for (size_t at = 0; at < text.size(); ++place) {
    unicode::next(text, at);
    traced.origins.resize(at, {place, place + 1});
  }
  return traced;
}

void copy_bytes(TracedText& out, const TracedText& from, size_t begin, size_t end) {
  out.text.append(from.text, begin, end - begin);
  const auto origins = std::span(from.origins).subspan(begin, end - begin);
  out.origins.insert(out.origins.end(), origins.begin(), origins.end());
}

void put_bytes(TracedText& out, std::string_view bytes, const TracedText& from, size_t at) {
  out.text += bytes;
  trace_rest(out, from, at);
}

void put_character(TracedText& out, char32_t character, const TracedText& from, size_t at) {
  unicode::append(out.text, character);
  trace_rest(out, from, at);
}

void prepend(TracedText& text, std::string_view prefix) {
  TracedText longer;
  put_bytes(longer, prefix, text, 0);
  copy_bytes(longer, text, 0, text.text.size());
  text = std::move(longer);
}

TracedText rewritten(const TracedText& from, std::span<const unicode::Replacement> replacements) {
  TracedText result;
  size_t at = 0;
  for (const auto [character, replaces] : replacements) {
    put_character(result, character, from, replaces > 0 || at == 0 ? at : at - 1);
    for (int32_t i = 0; i < replaces && at < from.text.size(); ++i) unicode::next(from.text, at);
  }
  return result;
}

TracedText normalized(const TracedText& text, unicode::Form form) {
  return unicode::is_ascii(text.text) ? text : rewritten(text, unicode::normalize_by_character(text.text, form));
}

TracedText lowered(const TracedText& text) {
  TracedText result;
  for (size_t begin = 0, end = 0; begin < text.text.size(); begin = end) {
    unicode::next(text.text, end);
    put_bytes(result, unicode::lower(std::string_view(text.text).substr(begin, end - begin)), text, begin);
  }
  return result;
}

}  // namespace fettle::tokenizing
