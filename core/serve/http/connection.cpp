#include "core/serve/http/connection.h"

#include <poll.h>
#include <sys/socket.h>

#include <algorithm>
#include <cerrno>

#include "core/base/environment.h"

namespace fettle::serving {
namespace {

constexpr size_t most_header_bytes = 32 << 10;
constexpr double transfer_seconds = 30;

}  // namespace

bool Connection::wait_for(short event, double deadline, Stage given_up_at) const {
  pollfd watched{socket_.get(), event, 0};
  do {
    if (::poll(&watched, 1, 200) > 0) return true;
  } while (stage_ < given_up_at && steady_seconds() < deadline);
  return false;
}

bool Connection::await_request() {
  if (unread_.empty() && !wait_for(POLLIN, steady_seconds() + idle_seconds, Stage::finishing)) return false;
  allowed_ = most_header_bytes;
  deadline_ = steady_seconds() + transfer_seconds;
  return !unread_.empty() || refill();
}

bool Connection::refill() {
  while (flush() && stage_ != Stage::ending && steady_seconds() < deadline_) {
    const ssize_t count = ::recv(socket_.get(), buffer_.data(), buffer_.size(), MSG_DONTWAIT);
    if (count >= 0) {
      unread_ = {buffer_.data(), static_cast<size_t>(count)};
      return count > 0;
    }
    if (errno != EAGAIN || !wait_for(POLLIN, deadline_, Stage::ending)) break;
  }
  return false;
}

ssize_t Connection::read(char* bytes, size_t size) {
  if (allowed_ == 0 || (unread_.empty() && !refill())) return -1;
  const size_t count = unread_.copy(bytes, std::min(size, allowed_));
  unread_.remove_prefix(count);
  allowed_ -= count;
  return static_cast<ssize_t>(count);
}

bool Connection::flush() {
  const std::string bytes = std::exchange(unsent_, {});
  const double deadline = steady_seconds() + transfer_seconds;
  for (std::string_view rest = bytes; !rest.empty();) {
    const ssize_t count = ::send(socket_.get(), rest.data(), rest.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
    if (count >= 0) {
      rest.remove_prefix(count);
    } else if (errno != EAGAIN || !wait_for(POLLOUT, deadline, Stage::ending)) {
      return false;
    }
  }
  return true;
}

bool Connection::client_left() const {
  pollfd watched{socket_.get(), POLLRDHUP, 0};
  return stage_ == Stage::ending || ::poll(&watched, 1, 0) > 0;
}

void Connection::discard_rest() {
  ::shutdown(socket_.get(), SHUT_WR);
  deadline_ = steady_seconds() + 5;
  while (refill()) unread_ = {};
}

}  // namespace fettle::serving
