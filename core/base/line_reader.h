#pragma once

#include <optional>
#include <string>

namespace fettle {

/// Lines from a pipe or a terminal, for a reader that has other things to do meanwhile.
class LineReader {
 public:
  explicit LineReader(int descriptor) : descriptor_(descriptor) {}

  /// The next line, without its line feed, which the last one may lack. Nothing if no byte comes for `seconds`.
  std::optional<std::string> next(double seconds);
  /// Whether the input is closed, and every line has been given.
  bool ended() const { return closed_ && unread_.empty(); }

 private:
  int descriptor_;
  std::string unread_;
  bool closed_ = false;
};

}  // namespace fettle
