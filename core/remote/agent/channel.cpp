#include "core/remote/agent/channel.h"

#include <unistd.h>

#include <array>
#include <condition_variable>

namespace fettle::remote {

Channel::Channel() {
  write(std::string(greeting_mark) + std::to_string(protocol_version) + ' ' + own_version() + '\n');
  heartbeat_ = std::jthread([this](const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any stopped;
    while (!stopped.wait_for(lock, stop, std::chrono::seconds(1), [&] { return stop.stop_requested(); }))
      send({{"alive", true}});
  });
}

void Channel::send(const Json& head, std::string body) { write(encode({head, std::move(body)})); }

void Channel::write(std::string_view bytes) {
  const std::scoped_lock lock(writing_);
  while (!bytes.empty()) {
    const ssize_t count = ::write(STDOUT_FILENO, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) return;  // The input is about to end too.
    if (count > 0) bytes.remove_prefix(count);
  }
}

bool Channel::read() {
  std::array<char, 1 << 16> buffer;
  const ssize_t count = ::read(STDIN_FILENO, buffer.data(), buffer.size());
  if (count > 0) parser_.feed({buffer.data(), static_cast<size_t>(count)});
  return count > 0 || (count < 0 && errno == EINTR);
}

}  // namespace fettle::remote
