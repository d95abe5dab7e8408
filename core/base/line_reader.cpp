#include "core/base/line_reader.h"

#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>

namespace fettle {

std::optional<std::string> LineReader::next(double seconds) {
  size_t end = unread_.find('\n');
  while (end == std::string::npos && !closed_) {
    if (pollfd input{descriptor_, POLLIN, 0}; ::poll(&input, 1, static_cast<int>(1000 * seconds)) <= 0) return {};
    std::array<char, 65536> bytes;
    const ssize_t count = ::read(descriptor_, bytes.data(), bytes.size());
    if (count < 0 && (errno == EINTR || errno == EAGAIN)) return {};
    closed_ = count <= 0;
    if (closed_) break;
    unread_.append(bytes.data(), count);
    end = unread_.find('\n', unread_.size() - count);
  }
  if (unread_.empty()) return {};
  std::string line = unread_.substr(0, end);
  unread_.erase(0, line.size() + 1);
  return line;
}

}  // namespace fettle
