#include "core/jinja/printing.h"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "core/base/text.h"
#include "core/jinja/strings.h"
#include "core/unicode/unicode.h"

namespace fettle::jinja {
namespace {

std::string printed_real(double number) {
  if (std::isnan(number)) return "nan";
  if (std::isinf(number)) return number < 0 ? "-inf" : "inf";
  const bool is_plain = number == 0 || (std::abs(number) >= 1e-4 && std::abs(number) < 1e16);
  std::array<char, 40> buffer{};
  char* const begin = buffer.data();
  const auto format = is_plain ? std::chars_format::fixed : std::chars_format::scientific;
  const std::string text(begin, std::to_chars(begin, begin + buffer.size(), number, format).ptr);
  return is_plain && text.find('.') == std::string::npos ? text + ".0" : text;
}

void append_hex_escape(std::string& out, char letter, int digits, char32_t code) {
  out.append({'\\', letter});
  for (int shift = 4 * (digits - 1); shift >= 0; shift -= 4) out += "0123456789abcdef"[(code >> shift) & 0xFU];
}

/// `escape` writes any character that needs more than a backslash, and says whether it did.
template <class Escape>
void append_string(std::string& out, std::string_view text, char quote, const Escape& escape) {
  spend_steps(text.size() / 16);
  out += quote;
  for (size_t begin = 0, end = 0; begin < text.size(); begin = end) {
    const char32_t character = unicode::next(text, end);
    if (const size_t at = std::string_view("\n\r\t\\").find(text[begin]); at != std::string_view::npos) {
      out.append({'\\', "nrt\\"[at]});
    } else if (text[begin] == quote) {
      out.append({'\\', quote});
    } else if (!escape(character)) {
      out += text.substr(begin, end - begin);
    }
  }
  out += quote;
  check_text_size(out.size());
}

void append_python_string(std::string& out, std::string_view text) {
  const bool is_double = text.find('\'') != std::string_view::npos && text.find('"') == std::string_view::npos;
  append_string(out, text, is_double ? '"' : '\'', [&](char32_t character) {
    if (unicode::is_printable(character)) return false;
    const size_t width = (character > 0xFF ? 1 : 0) + (character > 0xFFFF ? 1 : 0);
    append_hex_escape(out, "xuU"[width], 2 << width, character);
    return true;
  });
}

/// As Python's `repr`.
void append_literal(std::string& out, const Value& value) {
  using enum Value::Type;
  spend_steps();
  if (value.is(text)) return append_python_string(out, value.text());
  if (!value.is(list) && !value.is(dict)) return append_text(out, value.is_defined() ? printed(value) : "Undefined");
  const char* separator = "";
  if (value.is(dict)) {
    out += '{';
    for (const auto& [key, item] : value.entries()) {
      append_literal(out += std::exchange(separator, ", "), key);
      append_literal(out += ": ", item);
    }
    out += '}';
    return;
  }
  const bool is_tuple = value.list_kind() == ListKind::tuple;
  if (!is_tuple && value.list_kind() != ListKind::list) refuse("the printing of an iterator");
  out += is_tuple ? '(' : '[';
  for (const Value& item : value.items()) append_literal(out += std::exchange(separator, ", "), item);
  out += is_tuple ? (value.items().size() == 1 ? ",)" : ")") : "]";
}

class JsonPrinter {
 public:
  explicit JsonPrinter(const JsonStyle& style) : style_(style) {}

  void print(const Value& value, size_t level) {
    using enum Value::Type;
    spend_steps();
    if (value.is(text)) return print_string(value.text());
    if (value.is(dict)) return print_object(value.entries(), level);
    if (!value.is(list)) return append_text(out, scalar(value));
    if (value.list_kind() != ListKind::list && value.list_kind() != ListKind::tuple) value.fail_as_not("a JSON value");
    print_members(value.items(), "[]", level, [&](const Value& item) { print(item, level + 1); });
  }

  std::string out;

 private:
  static std::string scalar(const Value& value) {
    if (value.is(Value::Type::none)) return "null";
    if (value.is(Value::Type::boolean)) return value.is_true() ? "true" : "false";
    if (!value.is_number()) value.fail_as_not("a JSON value");
    return replace_all(replace_all(printed(value), "inf", "Infinity"), "nan", "NaN");
  }

  void print_string(std::string_view text) {
    append_string(out, text, '"', [&](char32_t character) {
      if (character >= ' ' && (character < 0x7F || !style_.ensure_ascii)) return false;
      if (character == '\b' || character == '\f') {
        out += character == '\b' ? "\\b" : "\\f";
        return true;
      }
      if (character > 0xFFFF) append_hex_escape(out, 'u', 4, 0xD800 + ((character - 0x10000) >> 10));
      append_hex_escape(out, 'u', 4, character > 0xFFFF ? 0xDC00 + (character & 0x3FFU) : character);
      return true;
    });
  }

  void print_object(Entries entries, size_t level) {
    if (style_.sort_keys) std::ranges::stable_sort(entries, less, &Entries::value_type::first);
    print_members(entries, "{}", level, [&](const Entries::value_type& entry) {
      print_string(entry.first.is(Value::Type::text) ? entry.first.text() : scalar(entry.first));
      append_text(out, style_.after_key);
      print(entry.second, level + 1);
    });
  }

  template <class Members, class Print>
  void print_members(const Members& members, std::string_view brackets, size_t level, const Print& print_one) {
    out += brackets[0];
    for (size_t i = 0; i < members.size(); ++i) {
      if (i > 0) append_text(out, style_.after_item);
      start_line(level + 1);
      print_one(members[i]);
    }
    if (!members.empty()) start_line(level);
    out += brackets[1];
  }

  void start_line(size_t level) {
    if (!style_.indent) return;
    spend_steps(level);
    out += '\n';
    for (size_t i = 0; i < level; ++i) append_text(out, *style_.indent);
  }

  const JsonStyle& style_;
};

}  // namespace

std::string printed(const Value& value) {
  using enum Value::Type;
  if (value.is(text)) {
    spend_on_bytes(value.text().size());
    return value.text();
  }
  if (value.is(undefined)) return "";
  if (value.is(none)) return "None";
  if (value.is(boolean)) return value.is_true() ? "True" : "False";
  if (value.is_number()) return value.is(real) ? printed_real(value.real()) : std::to_string(value.integer());
  if (!value.is(list) && !value.is(dict)) refuse(std::string("the printing of ") + value.type_name());
  std::string out;
  append_literal(out, value);
  return out;
}

std::string printed_as_json(const Value& value, const JsonStyle& style) {
  JsonPrinter printer(style);
  printer.print(value, 0);
  return std::move(printer.out);
}

std::string percent_formatted(std::string_view pattern, const Values& values) {
  std::string out;
  size_t used = 0;
  for (size_t at = 0; (at = find_text(pattern, "%")) != std::string_view::npos; pattern.remove_prefix(at + 2)) {
    spend_steps();
    append_text(out, pattern.substr(0, at));
    const std::string field(pattern.substr(at, 2));
    if (field == "%%") {
      out += '%';
      continue;
    }
    if (used == values.size()) fail_with("a format has too few values");
    const Value& value = values[used++];
    if (field != "%s" && (field != "%d" || !value.is(Value::Type::integer))) refuse("the format " + field);
    append_text(out, printed(value));
  }
  if (used < values.size()) fail_with("a format has too many values");
  return out.append(pattern);
}

std::string brace_formatted(std::string_view pattern, const Arguments& arguments) {
  spend_steps(pattern.size() / 16);
  std::string out;
  size_t used = 0;
  for (size_t at = 0; (at = pattern.find_first_of("{}")) != std::string_view::npos;) {
    spend_steps(1 + arguments.named.size());
    append_text(out, pattern.substr(0, at));
    pattern.remove_prefix(at);
    if (pattern.starts_with("{{") || pattern.starts_with("}}")) {
      out += pattern[0];
      pattern.remove_prefix(2);
      continue;
    }
    const size_t end = pattern.find('}');
    if (end == 0 || end == std::string_view::npos) fail_with("a format has a lone brace");
    const std::string_view field = pattern.substr(1, end - 1);
    if (field.find_first_of(":!.[") != std::string_view::npos) refuse("the format {" + excerpt(field) + "}");
    const Value value = arguments.at(field.empty() ? used++ : parse_integer(field).value_or(-1), field);
    if (!value.is_defined()) fail_with("a format has too few values");
    append_text(out, printed(value));
    pattern.remove_prefix(end + 1);
  }
  return out.append(pattern);
}

}  // namespace fettle::jinja
