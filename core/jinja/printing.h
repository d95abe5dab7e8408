#pragma once

#include "core/jinja/value.h"

namespace fettle::jinja {

/// As Python's `str`.
std::string printed(const Value& value);

/// The options of Python's `json.dumps`.
struct JsonStyle {
  bool ensure_ascii = false;
  std::optional<std::string> indent = {};
  std::string after_item = ", ";
  std::string after_key = ": ";
  bool sort_keys = false;
};

std::string printed_as_json(const Value& value, const JsonStyle& style);

/// `pattern % values`, with `%s` and `%d`.
std::string percent_formatted(std::string_view pattern, const Values& values);
/// `pattern.format(...)`, with fields that are empty, numbered or named.
std::string brace_formatted(std::string_view pattern, const Arguments& arguments);

}  // namespace fettle::jinja
