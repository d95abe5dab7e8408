#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/base/finding.h"

namespace fettle::serving {

struct HttpRequest {
  std::string method;
  std::string path;
  std::function<std::optional<std::string>(const char* name)> header;
  /// Throws if it has more than `limit` bytes. A connection whose body stays unread is closed after the reply.
  std::function<std::string(size_t limit)> read_body;
  /// It stays valid while the reply streams.
  std::function<bool()> client_left;
};

struct HttpReply {
  /// Sends at once. False if the client has left.
  using Send = std::function<bool(std::string_view)>;

  int status = 200;
  std::string body = {};
  const char* content_type = "application/json";
  std::vector<std::pair<std::string, std::string>> headers = {};
  std::function<void(const Send&)> stream = {};  ///< In place of a body. It must not throw.
};

/// An address of this machine, in digits.
struct ListeningAddress {
  /// Takes an IPv4 or IPv6 address, or "localhost". Nothing for any other name.
  static std::optional<ListeningAddress> parse(std::string text);

  std::string url(int port) const;

  std::string digits;
  bool is_loopback;
};

/// HTTP/1.1 with a thread for each connection. It is all that sees cpp-httplib.
class HttpServer {
 public:
  struct Handlers {
    std::function<HttpReply(const HttpRequest&)> answer;  ///< It must not throw.
    std::function<HttpReply()> refuse_unreadable;
  };

  /// Opens the port, or any free one for 0. Clients that connect wait for `accept_for`.
  HttpServer(const ListeningAddress& address, int port);
  /// Gives up the requests that are under way.
  ~HttpServer();

  int port() const;
  /// Further connections wait for their turn.
  void start(Handlers handlers, size_t most_connections);
  void accept_for(double seconds);
  /// Closes the port. Requests that have arrived are still answered.
  void stop_accepting();
  /// Whether all connections have ended.
  bool finishes_within(double seconds);

 private:
  class Listener;
  std::unique_ptr<Listener> listener_;
};

}  // namespace fettle::serving
