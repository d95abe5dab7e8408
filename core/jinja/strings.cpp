#include "core/jinja/strings.h"

#include <algorithm>
#include <cstring>
#include <utility>

#include "core/jinja/budget.h"
#include "core/jinja/error.h"
#include "core/unicode/unicode.h"

namespace fettle::jinja {
namespace {

bool ends_line(char32_t character) {
  return (character >= '\n' && character <= '\r') || (character >= 0x1C && character <= 0x1E) || character == 0x85 ||
         character == 0x2028 || character == 0x2029;
}

std::vector<std::string_view> split_at_blanks(std::string_view text, int64_t most) {
  std::vector<std::string_view> words;
  for (text = stripped(text, Sides::left); !text.empty(); text = stripped(text, Sides::left)) {
    size_t end = most-- == 0 ? text.size() : 0;
    for (size_t at = end; at < text.size() && !is_blank(unicode::next(text, at));) end = at;
    spend_steps(1 + end / 16);
    words.push_back(text.substr(0, end));
    text.remove_prefix(end);
  }
  return words;
}

}  // namespace

void append_text(std::string& text, std::string_view more) {
  check_text_size(text.size() + more.size());
  spend_on_bytes(more.size());
  text += more;
}

std::vector<std::string_view> characters_of(std::string_view text) {
  spend_steps(text.size() / 4);
  spend_memory(text.size() * sizeof(std::string_view));
  std::vector<std::string_view> characters;
  for (size_t begin = 0, end = 0; begin < text.size(); begin = end) {
    unicode::next(text, end);
    characters.push_back(text.substr(begin, end - begin));
  }
  return characters;
}

int64_t character_count(std::string_view text) {
  spend_on_bytes(text.size());
  return std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; });
}

bool is_blank(char32_t character) { return unicode::is_space(character) || (character >= 0x1C && character <= 0x1F); }

std::string_view stripped(std::string_view text, Sides sides, std::optional<std::string_view> set) {
  const auto goes = [&](char32_t character, size_t from, size_t to) {
    spend_steps();
    return set ? find_text(*set, text.substr(from, to - from)) != std::string_view::npos : is_blank(character);
  };
  size_t begin = 0;
  size_t end = text.size();
  for (size_t at = begin; sides != Sides::right && at < end; begin = at) {
    if (const char32_t character = unicode::next(text, at); !goes(character, begin, at)) break;
  }
  for (size_t at = end; sides != Sides::left && at > begin; end = std::max(at, begin)) {
    if (const char32_t character = unicode::previous(text, at); !goes(character, at, end)) break;
  }
  return text.substr(begin, end - begin);
}

size_t find_text(std::string_view text, std::string_view part, size_t from) {
  if (from > text.size()) return std::string_view::npos;
  if (part.empty()) return from;
  // Unlike `string_view::find`, it is linear in the worst case.
  const void* found =
      text.empty() ? nullptr : ::memmem(text.data() + from, text.size() - from, part.data(), part.size());
  const size_t at = found == nullptr ? text.size() : static_cast<const char*>(found) - text.data();
  spend_on_bytes(at - from + part.size());
  return found == nullptr ? std::string_view::npos : at;
}

std::vector<std::string_view> split_text(std::string_view text, std::optional<std::string_view> separator,
                                         int64_t most) {
  most = std::max<int64_t>(most, -1);
  if (!separator) return split_at_blanks(text, most);
  if (separator->empty()) fail_with("it splits at an empty separator");
  std::vector<std::string_view> parts;
  for (size_t at = 0; most-- != 0 && (at = find_text(text, *separator)) != std::string_view::npos;) {
    spend_steps();
    parts.push_back(text.substr(0, at));
    text.remove_prefix(at + separator->size());
  }
  parts.push_back(text);
  return parts;
}

std::vector<std::string_view> lines_of(std::string_view text, bool keep_ends) {
  spend_steps(text.size() / 16);
  std::vector<std::string_view> lines;
  size_t begin = 0;
  for (size_t at = 0; at < text.size();) {
    const size_t end = at;
    if (!ends_line(unicode::next(text, at))) continue;
    if (text.substr(end, 2) == "\r\n") ++at;
    spend_steps();
    lines.push_back(text.substr(begin, (keep_ends ? at : end) - begin));
    begin = at;
  }
  if (begin < text.size()) lines.push_back(text.substr(begin));
  return lines;
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to, int64_t most) {
  std::vector<std::string_view> parts = from.empty() ? characters_of(text) : split_text(text, from, most);
  if (from.empty()) {
    parts.insert(parts.begin(), "");
    parts.emplace_back("");
  }
  std::string result;
  for (int64_t i = 0; i < std::ssize(parts); ++i) {
    if (i > 0 && (most < 0 || i <= most)) append_text(result, to);
    append_text(result, parts[i]);
  }
  return result;
}

std::string reversed(std::string_view text) {
  const std::vector<std::string_view> characters = characters_of(text);
  std::string result;
  for (size_t i = characters.size(); i > 0; --i) result += characters[i - 1];
  return result;
}

std::string in_upper_case(std::string_view text) {
  spend_steps(text.size() / 16);
  return unicode::in_case(text, unicode::Case::upper);
}

std::string in_lower_case(std::string_view text) {
  spend_steps(text.size() / 16);
  return unicode::in_case(text, unicode::Case::lower);
}

std::string capitalized(std::string_view text) {
  size_t first = 0;
  if (!text.empty()) unicode::next(text, first);
  return in_upper_case(text.substr(0, first)) + in_lower_case(text.substr(first));
}

std::string titled(std::string_view text, bool (*is_in_word)(std::string_view character)) {
  std::string result;
  std::string word;
  for (const std::string_view character : characters_of(text)) {
    spend_steps();
    if (is_in_word(character)) {
      word += character;
    } else {
      result.append(capitalized(std::exchange(word, {}))).append(character);
    }
  }
  return result + capitalized(word);
}

std::string html_escaped(std::string_view text) {
  std::string result(text);
  for (const auto& [from, to] :
       {std::pair{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"'", "&#39;"}, {"\"", "&#34;"}})
    result = replaced(result, from, to);
  return result;
}

}  // namespace fettle::jinja
