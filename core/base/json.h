#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "core/base/checked_json.h"

namespace fettle {

namespace fs = std::filesystem;

/// Keeps the order of keys, so that files read the way they were written.
using Json = nlohmann::ordered_json;

inline constexpr int max_json_depth = 64;

/// Whether `text` nests deeper than `max_json_depth`. Copying such a value would overflow the stack.
bool nests_too_deep(std::string_view text);

/// The value in `text`, or a discarded value if there is none.
Json try_parse_json(std::string_view text);

/// Throws a `Failure` that names `file` and the line of the mistake.
Json parse_json(std::string_view text, const fs::path& file);
Json read_json(const fs::path& file);
void write_json(const fs::path& file, const Json& value);

/// Serialises without ever throwing: bytes that are not UTF-8 become U+FFFD.
std::string to_text(const Json& value, int indent = -1);

/// A string as it is, and anything else as JSON: how a value reads in a table or a message.
std::string as_cell(const Json& value);

/// Without the digits that widening a float would make up. Null unless it is finite.
Json short_float(float value);

/// `object[key]`, or `fallback` where that is absent or null.
template <class T, class Object>
T value_or(const Object& object, const char* key, T fallback) {
  const auto found = object.find(key);
  return found == object.end() || found->is_null() ? fallback : found->template get<T>();
}

}  // namespace fettle
