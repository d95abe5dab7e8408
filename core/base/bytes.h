#pragma once

#include <span>
#include <string_view>

namespace fettle {

/// The memory of a vector, an array or a span, as for a checksum or a file.
template <class Values>
std::string_view raw_bytes(const Values& values) {
  return {reinterpret_cast<const char*>(values.data()), std::span(values).size_bytes()};
}

}  // namespace fettle
