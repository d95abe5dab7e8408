// cpp-httplib parses requests and writes replies. Its own loop over sockets is not used, because that cannot tell when
// a client hangs up, cuts streams short when it stops, and takes the unread body of a refused request for the next one.

#include "core/serve/http/http_server.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <httplib.h>
#include <netinet/tcp.h>
#include <poll.h>

#include <future>
#include <list>

#include "core/base/environment.h"
#include "core/base/text.h"
#include "core/serve/findings.h"
#include "core/serve/http/connection.h"

namespace fettle::serving {
namespace {

/// No function says `override`, because the library's versions differ in which of them they declare.
struct ConnectionStream final : httplib::Stream {
  explicit ConnectionStream(Connection& own) : connection(own) {}

  // NOLINTBEGIN(modernize-use-override)
  ssize_t read(char* bytes, size_t size) { return connection.read(bytes, size); }
  ssize_t write(const char* bytes, size_t size) {
    connection.write({bytes, size});
    return static_cast<ssize_t>(size);
  }
  socket_t socket() const { return connection.descriptor(); }
  bool is_readable() const { return true; }
  bool is_writable() const { return true; }
  bool wait_readable() const { return true; }
  bool wait_writable() const { return true; }
  time_t duration() const { return 0; }
  void get_remote_ip_and_port(std::string& /*ip*/, int& /*port*/) const {}
  void get_local_ip_and_port(std::string& /*ip*/, int& /*port*/) const {}
  // NOLINTEND(modernize-use-override)

  Connection& connection;
};

/// One request and its reply.
struct Exchange {
  Connection& connection;
  std::string path = {};
  bool is_answered = false;
  bool is_read = false;  ///< To the end of its body.
  bool is_last = false;
};

/// The library gives its handlers no way to the connection.
thread_local Exchange* this_exchange = nullptr;

bool has_body(const httplib::Request& request) {
  return request.has_header("Transfer-Encoding") ||
         (request.has_header("Content-Length") && request.get_header_value("Content-Length") != "0");
}

std::string read_limited(const httplib::Request& request, const httplib::ContentReader& reader, size_t limit) {
  const std::optional<int64_t> declared = parse_integer(request.get_header_value("Content-Length"));
  const bool is_chunked = ascii_lower(request.get_header_value("Transfer-Encoding")) == "chunked";
  if (!is_chunked && declared.value_or(-1) < 0) fail(findings::http_invalid());
  bool fits = is_chunked || static_cast<size_t>(*declared) <= limit;
  std::string body;
  this_exchange->connection.allow(2 * limit + 4096);  // Chunks have headers of their own.
  // The body is counted here too, since it may be compressed.
  this_exchange->is_read = fits && reader([&](const char* bytes, size_t size) {
                             body.append(bytes, size);
                             return fits = body.size() <= limit;
                           });
  if (!fits) fail(findings::body_too_large({{"limit", limit}}));
  if (!this_exchange->is_read) fail(findings::http_invalid());
  return body;
}

void put_reply(HttpReply reply, httplib::Response& response) {
  this_exchange->is_answered = true;
  response.status = reply.status;
  for (const auto& [name, value] : reply.headers) response.set_header(name, value);
  if (!reply.stream) {
    response.set_header("Content-Type", reply.content_type);
    response.body = std::move(reply.body);
    return;
  }
  const auto provide = [stream = std::move(reply.stream)](size_t /*offset*/, httplib::DataSink& sink) {
    bool is_heard = this_exchange->connection.flush();
    stream([&](std::string_view bytes) {
      return is_heard = is_heard && sink.write(bytes.data(), bytes.size()) && this_exchange->connection.flush();
    });
    if (is_heard) sink.done();
    return is_heard;
  };
  response.set_chunked_content_provider(reply.content_type, provide);
}

/// Turns off what the library would do unasked: slow compression, ranges, forms, and a pattern match of the path.
void make_plain(httplib::Request& request) {
  this_exchange->path = std::exchange(request.path, "/");
  this_exchange->is_read = !has_body(request);
  request.ranges.clear();
  request.headers.erase("Accept-Encoding");
  request.headers.erase("Content-Type");
}

}  // namespace

class HttpServer::Listener : httplib::Server {
 public:
  Listener(const ListeningAddress& address, int wanted) {
    // The library's default, SO_REUSEPORT, would let two models share a port in silence.
    set_socket_options([](socket_t socket) { switch_on(socket, SOL_SOCKET, SO_REUSEADDR); });
    port = wanted == 0 ? bind_to_any_port(address.digits) : (bind_to_port(address.digits, wanted) ? wanted : -1);
    if (port < 0) {
      const std::string reason = std::generic_category().message(errno);
      fail(findings::port_unavailable(
          {{"port", std::to_string(wanted)}, {"address", address.digits}, {"reason", reason}}));
    }
    socket_ = Descriptor(svr_sock_);
    ::listen(socket_.get(), SOMAXCONN);  // The library lets only five clients wait.
    ::fcntl(socket_.get(), F_SETFD, FD_CLOEXEC);
    ::fcntl(socket_.get(), F_SETFL, O_NONBLOCK);
  }

  ~Listener() override {
    stage_ = Stage::ending;
    threads_.clear();
    svr_sock_ = INVALID_SOCKET;
  }

  void start(HttpServer::Handlers handlers, size_t most_connections) {
    handlers_ = std::move(handlers);
    most_connections_ = most_connections;
    set_pre_routing_handler([this](const httplib::Request& request, httplib::Response& response) {
      if (request.method == "POST" && has_body(request)) return HandlerResponse::Unhandled;
      answer(request, response, nullptr);
      return HandlerResponse::Handled;
    });
    Post("/", [this](const httplib::Request& request, httplib::Response& response,
                     const httplib::ContentReader& reader) { answer(request, response, &reader); });
    set_error_handler(HandlerWithResponse([this](const httplib::Request& /*request*/, httplib::Response& response) {
      if (!this_exchange->is_answered) put_reply(handlers_.refuse_unreadable(), response);
      return HandlerResponse::Handled;
    }));
    set_post_routing_handler([this](const httplib::Request& /*request*/, httplib::Response& response) {
      response.headers.erase("Keep-Alive");
      this_exchange->is_last = !this_exchange->is_read || stage_ != Stage::serving || is_crowded_;
      if (this_exchange->is_last && !response.has_header("Connection")) response.set_header("Connection", "close");
    });
  }

  void accept_for(double seconds) {
    pollfd watched{socket_.get(), POLLIN, 0};
    // With no room, or no descriptor to spare, a waiting client would end each wait at once.
    ::poll(&watched, is_crowded_ ? 0 : 1, is_crowded_ ? 5 : static_cast<int>(1000 * seconds));
    finishes_within(0);
    is_crowded_ = !accept_waiting();
  }

  void stop_accepting() {
    accept_waiting();
    socket_ = Descriptor();
    stage_ = Stage::finishing;
  }

  bool finishes_within(double seconds) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::duration<double>(seconds);
    threads_.remove_if([&](const auto& thread) { return thread.wait_until(deadline) == std::future_status::ready; });
    return threads_.empty();
  }

  int port;

 private:
  static void switch_on(int socket, int level, int option) {
    const int on = 1;
    ::setsockopt(socket, level, option, &on, sizeof on);
  }

  /// False if some client may be left waiting.
  bool accept_waiting() {
    while (threads_.size() < most_connections_) {
      Descriptor client(::accept4(socket_.get(), nullptr, nullptr, SOCK_CLOEXEC));
      if (!client) return errno == EAGAIN;
      switch_on(client.get(), IPPROTO_TCP, TCP_NODELAY);
      try {
        threads_.push_back(std::async(std::launch::async, &Listener::converse, this, std::move(client)));
      } catch (const std::system_error&) {
        break;  // The system has no thread to spare.
      }
    }
    return false;
  }

  void converse(Descriptor socket) {
    Connection connection(std::move(socket), stage_);
    ConnectionStream stream(connection);
    for (bool closes = false; !closes && connection.await_request();) {
      Exchange exchange{connection};
      this_exchange = &exchange;
      if (!process(*this, stream, closes) || !connection.flush()) return;
      if (!exchange.is_read) connection.discard_rest();
      closes = closes || exchange.is_last;
    }
  }

  /// From version 0.18 on, the library also asks for the addresses of both ends.
  template <class Self>
  static bool process(Self& self, httplib::Stream& stream, bool& closes) {
    if constexpr (requires { self.process_request(stream, false, closes, make_plain); }) {
      return self.process_request(stream, false, closes, make_plain);
    } else {
      return self.process_request(stream, "", 0, "", 0, false, closes, make_plain);
    }
  }

  void answer(const httplib::Request& request, httplib::Response& response,
              const httplib::ContentReader* reader) const {
    const HttpRequest plain{
        request.method, this_exchange->path,
        [&](const char* name) {
          return request.has_header(name) ? std::optional(request.get_header_value(name)) : std::nullopt;
        },
        [&](size_t limit) { return reader != nullptr ? read_limited(request, *reader, limit) : std::string(); },
        [&connection = this_exchange->connection] { return connection.client_left(); }};
    put_reply(handlers_.answer(plain), response);
  }

  Descriptor socket_;
  HttpServer::Handlers handlers_;
  size_t most_connections_ = 0;
  std::atomic<Stage> stage_ = Stage::serving;
  std::atomic<bool> is_crowded_ = false;  ///< Connections then close after each reply, so that others get their turn.
  std::list<std::future<void>> threads_;
};

std::optional<ListeningAddress> ListeningAddress::parse(std::string text) {
  if (text == "localhost") text = "127.0.0.1";
  if (text.starts_with('[') && text.ends_with(']')) text = text.substr(1, text.size() - 2);
  if (in_addr v4{}; ::inet_pton(AF_INET, text.c_str(), &v4) == 1) return {{text, text.starts_with("127.")}};
  if (in6_addr v6{}; ::inet_pton(AF_INET6, text.c_str(), &v6) == 1)
    return {{text, std::ranges::equal(v6.s6_addr, in6addr_loopback.s6_addr)}};
  return std::nullopt;
}

std::string ListeningAddress::url(int port) const {
  return "http://" + (digits.find(':') == std::string::npos ? digits : '[' + digits + ']') + ':' + std::to_string(port);
}

HttpServer::HttpServer(const ListeningAddress& address, int port)
    : listener_(std::make_unique<Listener>(address, port)) {}
HttpServer::~HttpServer() = default;

int HttpServer::port() const { return listener_->port; }
void HttpServer::start(Handlers handlers, size_t most_connections) {
  listener_->start(std::move(handlers), most_connections);
}
void HttpServer::accept_for(double seconds) { listener_->accept_for(seconds); }
void HttpServer::stop_accepting() { listener_->stop_accepting(); }
bool HttpServer::finishes_within(double seconds) { return listener_->finishes_within(seconds); }

}  // namespace fettle::serving
