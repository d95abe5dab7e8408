#pragma once

#include <mutex>
#include <thread>

#include "core/remote/frames.h"

namespace fettle::remote {

/// The agent's standard input and output. It greets, and then says every second that it is alive.
class Channel {
 public:
  Channel();

  void send(const Json& head, std::string body = {});
  /// The next request that has arrived whole. Never waits.
  std::optional<Frame> next() { return parser_.next(); }
  /// Waits for more input. False at its end.
  bool read();

 private:
  void write(std::string_view bytes);

  FrameParser parser_;
  std::mutex writing_;
  std::jthread heartbeat_;
};

}  // namespace fettle::remote
