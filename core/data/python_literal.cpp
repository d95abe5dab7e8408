#include "core/data/python_literal.h"

#include <array>
#include <charconv>

namespace fettle {
namespace {

void append_utf16_escape(std::string& json, uint32_t unit) {
  json += "\\u";
  for (int shift = 12; shift >= 0; shift -= 4) json += "0123456789abcdef"[(unit >> shift) & 0xFU];
}

/// For Python's `\xe9` and `\U0001f600`. False unless `digits` are all hexadecimal.
bool append_code_point(std::string& json, std::string_view digits) {
  uint32_t code = 0;
  const char* end = digits.data() + digits.size();
  if (digits.empty() || std::from_chars(digits.data(), end, code, 16).ptr != end || code > 0x10FFFF) return false;
  if (code > 0xFFFF) append_utf16_escape(json, 0xD800 + ((code - 0x10000) >> 10));
  append_utf16_escape(json, code > 0xFFFF ? 0xDC00 + (code & 0x3FFU) : code);
  return true;
}

/// Rewrites the string that opens at `at`, and returns where it ends. A damaged one stays damaged.
size_t append_quoted(std::string& json, std::string_view text, size_t at) {
  const char quote = text[at];
  json += '"';
  for (++at; at < text.size() && text[at] != quote; ++at) {
    const auto byte = static_cast<unsigned char>(text[at]);
    if (byte == '\\' && at + 1 < text.size()) {
      const char kind = text[++at];
      const size_t digits = kind == 'x' ? 2 : (kind == 'U' ? 8 : 0);
      if (append_code_point(json, text.substr(at + 1, digits))) {
        at += digits;
      } else {
        json += kind == '\'' ? std::string{kind} : std::string{'\\', kind};
      }
    } else if (byte < ' ' || byte == '"') {
      append_utf16_escape(json, byte);
    } else {
      json += text[at];
    }
  }
  if (at < text.size()) json += '"';
  return at + 1;
}

std::string python_as_json(std::string_view text) {
  constexpr std::array<std::array<std::string_view, 2>, 4> words = {
      {{"True", "true"}, {"False", "false"}, {"None", "null"}, {"nan", "null"}}};
  std::string json;
  for (size_t at = 0; at < text.size();) {
    const auto* word =
        std::ranges::find_if(words, [&](const auto& each) { return text.substr(at).starts_with(each[0]); });
    if (text[at] == '\'' || text[at] == '"') {
      if (json.ends_with('"')) json += ',';
      at = append_quoted(json, text, at);
    } else if (word != words.end()) {
      json += (*word)[1];
      at += (*word)[0].size();
    } else {
      // NumPy prints an array with no commas between its items.
      const auto is_blank = [](char c) { return std::string_view(" \t\r\n").find(c) != std::string_view::npos; };
      const auto is_digit = [](char c) { return c >= '0' && c <= '9'; };
      const bool follows_number = !json.empty() && is_digit(json.back()) && is_blank(text[at - 1]);
      if ((text[at] == '{' && json.ends_with('}')) || (follows_number && (is_digit(text[at]) || text[at] == '-')))
        json += ',';
      if (!is_blank(text[at])) json += text[at] == '(' ? '[' : (text[at] == ')' ? ']' : text[at]);
      ++at;
    }
  }
  return json;
}

}  // namespace

Json parse_json_or_python(std::string_view text) {
  Json value = try_parse_json(text);
  const size_t start = text.find_first_not_of(" \t\r\n");
  if (!value.is_discarded() || start == std::string_view::npos || (text[start] != '[' && text[start] != '{'))
    return value;
  return try_parse_json(python_as_json(text));
}

}  // namespace fettle
