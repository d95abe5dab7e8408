#include "core/serve/parameters.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/serve/findings.h"

namespace fettle::serving {
namespace {

/// An object that keeps its keys' order takes quadratic time to parse.
void limit_fields(std::string_view body) {
  constexpr int most_fields = 10'000;
  int fields = 0;
  bool in_string = false;
  for (size_t i = 0; i < body.size(); ++i) {
    if (body[i] == '\\') {
      ++i;
    } else if (body[i] == '"') {
      in_string = !in_string;
    } else if (body[i] == ':' && !in_string && ++fields > most_fields) {
      fail(findings::fields_too_many({{"limit", most_fields}}));
    }
  }
}

}  // namespace

void fail_parameter(const std::string& name, const std::string& expected) {
  fail(findings::parameter_invalid({{"name", '"' + name + '"'}, {"expected", expected}}));
}

Parameters Parameters::parse(std::string_view body) {
  limit_fields(body);
  // The parser would take it for the end.
  if (body.find('\0') != std::string_view::npos) fail(findings::json_invalid({{"detail", "it has a zero byte"}}));
  Parameters parsed;
  parsed.fields_ = parse_json(body, {});
  if (!parsed.fields_.is_object())
    fail(findings::parameter_invalid({{"name", "The body"}, {"expected", "a JSON object"}}));
  return parsed;
}

Json Parameters::take(const char* name) {
  const auto found = fields_.find(name);
  return found == fields_.end() ? Json() : std::exchange(*found, Json());
}

std::optional<bool> Parameters::flag(const char* name) {
  const Json value = take(name);
  if (value.is_null()) return std::nullopt;
  if (!value.is_boolean()) fail_parameter(name, "true or false");
  return value.get<bool>();
}

std::optional<int64_t> Parameters::integer(const char* name, int64_t lowest, int64_t highest) {
  const Json value = take(name);
  if (value.is_null()) return std::nullopt;
  const std::optional<int64_t> whole = value.is_number_integer() ? parse_integer(value.dump()) : std::nullopt;
  if (!whole || *whole < lowest || *whole > highest)
    fail_parameter(name, "a whole number from " + std::to_string(lowest) + " to " + std::to_string(highest));
  return whole;
}

std::optional<double> Parameters::number(const char* name, double lowest, double highest) {
  const Json value = take(name);
  if (value.is_null()) return std::nullopt;
  if (!value.is_number() || value.get<double>() < lowest || value.get<double>() > highest) {
    fail_parameter(name, "a number from " + format_shortest(static_cast<float>(lowest)) + " to " +
                             format_shortest(static_cast<float>(highest)));
  }
  return value.get<double>();
}

std::string Parameters::text(const char* name) {
  const Json value = take(name);
  if (!value.is_string()) fail_parameter(name, "a text");
  return value.get<std::string>();
}

std::optional<std::string> Parameters::choice(const char* name, const std::vector<std::string>& choices) {
  const Json value = take(name);
  if (value.is_null()) return std::nullopt;
  if (!value.is_string() || std::ranges::count(choices, ascii_lower(value.get<std::string>())) == 0)
    fail_parameter(name, '"' + join(choices, "\" or \"") + '"');
  return ascii_lower(value.get<std::string>());
}

std::vector<std::string> Parameters::texts(const char* name) {
  const Json value = take(name);
  if (value.is_string()) return {value.get<std::string>()};
  const auto is_text = [](const Json& item) { return item.is_string(); };
  if (!value.is_array() || value.empty() || !std::all_of(value.begin(), value.end(), is_text))
    fail_parameter(name, "a text, or a list of one or more texts");
  return value.get<std::vector<std::string>>();
}

std::vector<std::string> Parameters::optional_texts(const char* name) {
  if (has(name) && fields_[name] == Json::array()) take(name);
  return has(name) ? texts(name) : std::vector<std::string>();
}

void Parameters::unpack(const char* name) {
  Json inner = take(name);
  if (inner.is_null()) return;
  if (!inner.is_object()) fail_parameter(name, "an object");
  for (const auto& item : inner.items()) {
    if (item.value().is_null()) continue;
    Json& own = fields_[item.key()];
    if (!own.is_null()) fail_parameter(excerpt(item.key()), "given only once");
    own = std::move(item.value());
  }
}

void Parameters::ignore(std::initializer_list<const char*> names) {
  for (const char* name : names) take(name);
}

void Parameters::allow_only(const char* name, const std::vector<Json>& values) {
  const Json value = take(name);
  if (!value.is_null() && std::count(values.begin(), values.end(), value) == 0)
    fail(findings::parameter_unsupported({{"name", name}}));
}

void Parameters::refuse_rest() const {
  for (const auto& item : fields_.items()) {
    if (!item.value().is_null()) fail(findings::parameter_unsupported({{"name", excerpt(item.key())}}));
  }
}

}  // namespace fettle::serving
