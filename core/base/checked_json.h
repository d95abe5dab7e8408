#pragma once

#include <nlohmann/json.hpp>

// nlohmann/json does not check these accessors in a release build, so a file or a host's answer that lacks a value
// would be undefined behaviour. Here they throw, as `at` does. Include the library only through this header.

template <>
inline const nlohmann::ordered_json& nlohmann::ordered_json::operator[](size_type idx) const {
  return at(idx);
}

template <>
inline const nlohmann::ordered_json& nlohmann::ordered_json::operator[](const std::string& key) const {
  return at(key);
}

template <>
inline nlohmann::ordered_json& nlohmann::ordered_json::front() {
  return empty() ? at(0) : *begin();
}

template <>
inline const nlohmann::ordered_json& nlohmann::ordered_json::front() const {
  return empty() ? at(0) : *begin();
}

template <>
inline nlohmann::ordered_json& nlohmann::ordered_json::back() {
  return empty() ? at(0) : *--end();
}

template <>
inline const nlohmann::ordered_json& nlohmann::ordered_json::back() const {
  return empty() ? at(0) : *--end();
}
