#pragma once

#include <array>
#include <atomic>
#include <string>
#include <string_view>

#include "core/base/files.h"

namespace fettle::serving {

/// How far a server is on its way out.
enum class Stage {
  serving,
  finishing,  ///< It takes no new request.
  ending,     ///< It gives up those that it has.
};

/// One client's socket. No wait is endless, and no request can be of any size.
class Connection {
 public:
  static constexpr int idle_seconds = 30;  ///< Longer than clients keep a connection, so that they close it first.

  /// It refers to `stage`.
  Connection(Descriptor socket, const std::atomic<Stage>& stage) : socket_(std::move(socket)), stage_(stage) {}

  /// False if none comes. It starts the time in which the request must arrive, and allows the bytes of its headers.
  bool await_request();
  /// How many more bytes may be read of this request.
  void allow(size_t bytes) { allowed_ = bytes; }
  /// As the system's call, but -1 also beyond what is allowed.
  ssize_t read(char* bytes, size_t size);

  /// It is sent by `flush`, or before the next wait for the client.
  void write(std::string_view bytes) { unsent_ += bytes; }
  bool flush();

  bool client_left() const;
  /// Closing a socket with unread bytes resets it, and the client would then lose the reason for its refusal.
  void discard_rest();

  int descriptor() const { return socket_.get(); }

 private:
  bool wait_for(short event, double deadline, Stage given_up_at) const;
  bool refill();

  Descriptor socket_;
  const std::atomic<Stage>& stage_;
  std::array<char, 16384> buffer_;
  std::string_view unread_;
  std::string unsent_;
  size_t allowed_ = 0;
  double deadline_ = 0;
};

}  // namespace fettle::serving
