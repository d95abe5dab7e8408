#pragma once

#include <cstring>
#include <stdexcept>
#include <string_view>

#include "core/base/translation.h"

namespace fettle {

/// A binary file that is not what it should be. The message completes "The file is damaged: …".
struct MalformedFile : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Reads little-endian values, and never past the end.
class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

  std::string_view take(size_t count) {
    if (count > rest_.size()) throw MalformedFile(TR("it ends too early"));
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return taken;
  }

  template <class T>
  T read() {
    T value{};
    std::memcpy(&value, take(sizeof value).data(), sizeof value);
    return value;
  }

  std::string_view line() {
    const std::string_view text = take(rest_.find('\n'));
    take(1);
    return text;
  }

  bool at_end() const { return rest_.empty(); }

 private:
  std::string_view rest_;
};

}  // namespace fettle
