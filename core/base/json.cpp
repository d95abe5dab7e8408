#include "core/base/json.h"

#include <algorithm>

#include "core/base/files.h"
#include "core/base/findings.h"
#include "core/base/text.h"

namespace fettle {

bool nests_too_deep(std::string_view text) {
  int depth = 0;
  bool in_string = false;
  for (size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (c == '"') {
      in_string = !in_string;
    } else if (in_string) {
      if (c == '\\') ++i;
    } else if (c == '[' || c == '{') {
      if (++depth > max_json_depth) return true;
    } else if (c == ']' || c == '}') {
      --depth;
    }
  }
  return false;
}

Json try_parse_json(std::string_view text) {
  if (nests_too_deep(text)) return Json::value_t::discarded;
  return Json::parse(text, nullptr, false);
}

Json parse_json(std::string_view text, const fs::path& file) {
  if (nests_too_deep(text)) fail(findings::json_too_deep({{"limit", max_json_depth}}).in(file));
  const auto detail = [](const std::string& what) { return what.substr(what.find("] ") + 2, 200); };
  try {
    return Json::parse(text, nullptr, true, /*ignore_comments=*/true);
  } catch (const Json::parse_error& error) {
    const std::string_view before = text.substr(0, error.byte);
    const int64_t line = 1 + std::count(before.begin(), before.end(), '\n');
    fail(findings::json_invalid({{"detail", detail(error.what())}}).in(file, {line}));
  } catch (const Json::exception& error) {
    fail(findings::json_invalid({{"detail", detail(error.what())}}).in(file));
  }
}

Json read_json(const fs::path& file) {
  constexpr uint64_t limit = 16 << 20;
  return parse_json(read_file(file, limit), file);
}

void write_json(const fs::path& file, const Json& value) { write_file(file, to_text(value, 2) + '\n'); }

Json short_float(float value) {
  const std::optional<double> shortest = parse_number(format_shortest(value));
  return shortest ? Json(*shortest) : Json();
}

std::string as_cell(const Json& value) { return value.is_string() ? value.get<std::string>() : to_text(value); }

std::string to_text(const Json& value, int indent) {
  std::string text = value.dump(indent, ' ', false, Json::error_handler_t::replace);
  // JSON lets the control characters U+0080 to U+009F stand as they are, and a terminal would obey them.
  std::string escaped;
  size_t copied = 0;
  for (size_t at = text.find('\xC2'); at != std::string::npos; at = text.find('\xC2', at + 1)) {
    const auto code = static_cast<unsigned char>(text[at + 1]);
    if (code >= 0xA0) continue;
    escaped.append(text, copied, at - copied)
        .append("\\u00")
        .append({"89"[code / 16 - 8], "0123456789abcdef"[code % 16]});
    copied = at + 2;
  }
  if (copied > 0) text = escaped.append(text, copied);
  return text;
}

}  // namespace fettle
