#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace fettle {

struct HttpRequest {
  std::string url;
  std::string token;  ///< Sent only while the scheme, host and port stay those of `url`.
  bool head = false;  ///< A HEAD request stops at a redirect that describes the file, and at one to another host.
  uint64_t from_byte = 0;
  uint64_t most_bytes = UINT64_MAX;  ///< Of the whole file. The transfer is cut off when the body goes past this.
  /// Receives the body of a successful answer, with the offset of each piece in the whole file. A web page is not
  /// passed on, unless it is just `most_bytes` long: then it is the file under a wrong label.
  std::function<void(uint64_t offset, std::string_view bytes)> on_body = {};
  /// Called about once a second even while nothing arrives. It may throw to cancel.
  std::function<void()> on_wait = {};

  std::string method = {};  ///< "POST" or "PUT", to send `body`. Only a redirect that keeps the method is followed.
  std::string_view body = {};
  std::vector<std::string> headers = {};  ///< Whole lines, such as `Content-Type: application/json`.
  /// Gets the bytes of `body` that have gone so far, as often as `on_wait` is called. It may throw to cancel.
  std::function<void(uint64_t bytes)> on_sent = {};
  uint64_t longest_answer = 64 << 10;  ///< Of a body that does not go to `on_body`. A longer one is cut off.
  long silent_seconds = 60;            ///< Before it gives up.
  std::string unix_socket = {};        ///< Takes the place of the host in `url`, and of any proxy.
};

struct HttpResponse {
  int status = 0;
  std::string error = {};                           ///< Why the transfer broke off, if it did.
  std::map<std::string, std::string> headers = {};  ///< Names in lower case.
  std::string host = {};                            ///< Who was asked last, after any redirects.
  bool tunnel_refused = false;                      ///< The status is a proxy's, which would not connect to `host`.
  bool body_refused = false;  ///< It claims success, but its body is a web page or is not the range asked for.
  bool too_long = false;
  std::string body = {};  ///< Unless it went to `on_body`.

  /// Why it is of no use, for a finding.
  std::string reason() const { return error.empty() ? "HTTP " + std::to_string(status) : error; }
  std::string header(const std::string& name) const { return headers.contains(name) ? headers.at(name) : ""; }
  bool is_web_page() const;
  bool worth_retrying() const { return !error.empty() || status == 408 || status == 429 || status >= 500; }
};

/// Follows redirects, and honours the usual proxy and certificate variables.
HttpResponse send(const HttpRequest& request);

/// Whether the scheme, host and port are the same.
bool same_origin(const std::string& url, const std::string& other);
std::string url_escape(std::string_view text);
/// Seconds since 1970.
std::optional<int64_t> parse_http_date(const std::string& text);

}  // namespace fettle
