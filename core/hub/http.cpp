#include "core/hub/http.h"

#include <curl/curl.h>

#include <memory>
#include <utility>

#include "core/base/environment.h"
#include "core/base/text.h"
#include "core/base/translation.h"

namespace fettle {
namespace {

constexpr int max_redirects = 10;
constexpr long connect_seconds = 10;

/// Empty if `url` is malformed.
std::string part_of_url(const std::string& url, CURLUPart part) {
  const std::unique_ptr<CURLU, decltype(&curl_url_cleanup)> parsed(curl_url(), curl_url_cleanup);
  char* text = nullptr;
  if (curl_url_set(parsed.get(), CURLUPART_URL, url.c_str(), 0) != CURLUE_OK ||
      curl_url_get(parsed.get(), part, &text, CURLU_DEFAULT_PORT) != CURLUE_OK)
    return "";
  const std::unique_ptr<char, decltype(&curl_free)> owned(text, curl_free);
  return ascii_lower(text);
}

std::string origin_of(const std::string& url) {
  const std::string host = part_of_url(url, CURLUPART_HOST);
  return host.empty() ? url : part_of_url(url, CURLUPART_SCHEME) + ' ' + host + ' ' + part_of_url(url, CURLUPART_PORT);
}

/// One request and its answer, with no redirect followed.
class Exchange {
 public:
  Exchange(const HttpRequest& request, const std::string& url, bool with_token) : request_(request) {
    response_.host = part_of_url(url, CURLUPART_HOST);
    add_header("Accept-Encoding: identity");
    if (with_token && !request.token.empty()) add_header("Authorization: Bearer " + request.token);
    if (request.from_byte > 0) add_header("Range: bytes=" + std::to_string(request.from_byte) + "-");
    for (const std::string& line : request.headers) add_header(line);
    if (!request.method.empty()) {
      set(CURLOPT_CUSTOMREQUEST, request.method.c_str());
      set(CURLOPT_POSTFIELDS, request.body.empty() ? "" : request.body.data());
      set(CURLOPT_POSTFIELDSIZE_LARGE, static_cast<curl_off_t>(request.body.size()));
    }
    if (!request.unix_socket.empty()) {
      set(CURLOPT_UNIX_SOCKET_PATH, request.unix_socket.c_str());
      set(CURLOPT_PROXY, "");
    }
    set(CURLOPT_URL, url.c_str());
    set(CURLOPT_HTTPHEADER, headers_.get());
    set(CURLOPT_USERAGENT, "fettle/" FETTLE_VERSION);
    set(CURLOPT_NOBODY, request.head ? 1L : 0L);
    set(CURLOPT_NOSIGNAL, 1L);
    set(CURLOPT_SUPPRESS_CONNECT_HEADERS, 1L);
    set(CURLOPT_CONNECTTIMEOUT, connect_seconds);
    set(CURLOPT_LOW_SPEED_LIMIT, 1L);
    set(CURLOPT_LOW_SPEED_TIME, request.silent_seconds);
    for (const char* variable : {"SSL_CERT_FILE", "CURL_CA_BUNDLE"}) {
      if (const auto file = environment(variable)) set(CURLOPT_CAINFO, file->c_str());
    }
    set(CURLOPT_HEADERFUNCTION, &on_header);
    set(CURLOPT_HEADERDATA, this);
    set(CURLOPT_WRITEFUNCTION, &on_body);
    set(CURLOPT_WRITEDATA, this);
    set(CURLOPT_XFERINFOFUNCTION, &on_wait);
    set(CURLOPT_XFERINFODATA, this);
    set(CURLOPT_NOPROGRESS, 0L);
  }

  HttpResponse perform() {
    const CURLcode result = curl_easy_perform(curl_.get());
    if (thrown_) std::rethrow_exception(thrown_);
    response_.status = status();
    const int tunnel = status(CURLINFO_HTTP_CONNECTCODE);
    response_.tunnel_refused = tunnel >= 300;
    if (response_.tunnel_refused) {
      response_.status = tunnel;
    } else if (result != CURLE_OK && !cut_off_) {
      response_.error = curl_easy_strerror(result);
    }
    return response_;
  }

  std::string redirect() const {
    const char* url = nullptr;
    curl_easy_getinfo(curl_.get(), CURLINFO_REDIRECT_URL, &url);
    return url != nullptr ? url : "";
  }

 private:
  template <class T>
  void set(CURLoption option, T value) {
    curl_easy_setopt(curl_.get(), option, value);
  }

  void add_header(const std::string& line) { headers_.reset(curl_slist_append(headers_.release(), line.c_str())); }

  int status(CURLINFO whose = CURLINFO_RESPONSE_CODE) const {
    long code = 0;
    curl_easy_getinfo(curl_.get(), whose, &code);
    return static_cast<int>(code);
  }

  /// An exception must not cross libcurl's frames.
  bool guarded(const std::function<void()>& work) {
    try {
      if (work) work();
    } catch (...) {
      thrown_ = std::current_exception();
    }
    return !thrown_;
  }

  static size_t on_header(const char* data, size_t /*one*/, size_t size, Exchange* self) {
    const std::string_view line(data, size);
    if (const size_t colon = line.find(':'); colon != std::string_view::npos) {
      const std::string name = ascii_lower(line.substr(0, colon));
      std::string& value = self->response_.headers[name];
      // Each limit may have a line of its own.
      value = (name == "ratelimit" && !value.empty() ? value + ',' : "").append(trim(line.substr(colon + 1)));
    }
    return size;
  }

  /// Where in the file the body starts, if it is a part of the file that joins on to what the caller has.
  std::optional<uint64_t> start_of_body() const {
    if (response_.is_web_page() && response_.header("content-length") != std::to_string(request_.most_bytes))
      return std::nullopt;
    if (status() == 200) return 0;  // A server may ignore the range and send the whole file.
    const std::string range = response_.header("content-range");  // bytes FIRST-LAST/SIZE
    if (!range.starts_with("bytes ")) return request_.from_byte;
    const auto first = parse_integer(split(range, '-').front().substr(6));
    if (!first || static_cast<uint64_t>(*first) > request_.from_byte) return std::nullopt;
    return *first;
  }

  /// False to cut the transfer off.
  bool receive(std::string_view bytes) {
    const uint64_t before = std::exchange(received_, received_ + bytes.size());
    // A short body is read to its end, as libcurl reports a redirect only then.
    if (!request_.on_body || (status() != 200 && status() != 206)) {
      response_.body += bytes;
      return received_ <= request_.longest_answer;
    }
    const std::optional<uint64_t> start = start_of_body();
    response_.body_refused = !start;
    response_.too_long = start && *start + received_ > request_.most_bytes;
    if (!start || response_.too_long) return false;
    return guarded([&] { request_.on_body(*start + before, bytes); });
  }

  static size_t on_body(const char* data, size_t /*one*/, size_t size, Exchange* self) {
    self->cut_off_ = !self->receive({data, size});
    return self->cut_off_ ? 0 : size;
  }

  static int on_wait(Exchange* self, curl_off_t /*total*/, curl_off_t /*done*/, curl_off_t /*to_send*/,
                     curl_off_t sent) {
    const HttpRequest& request = self->request_;
    if (request.on_sent && !self->guarded([&] { request.on_sent(sent); })) return 1;
    return self->guarded(request.on_wait) ? 0 : 1;
  }

  const HttpRequest& request_;
  std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)> headers_{nullptr, curl_slist_free_all};
  std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> curl_{curl_easy_init(), curl_easy_cleanup};
  HttpResponse response_;
  uint64_t received_ = 0;
  bool cut_off_ = false;
  std::exception_ptr thrown_;
};

}  // namespace

bool HttpResponse::is_web_page() const { return ascii_lower(header("content-type")).starts_with("text/html"); }

HttpResponse send(const HttpRequest& request) {
  const std::string home = origin_of(request.url);
  std::string url = request.url;
  for (int redirects = 0; redirects <= max_redirects; ++redirects) {
    if (!url.starts_with("https://") && !url.starts_with("http://"))
      return {0, TR("the address is neither HTTPS nor HTTP"), {}};
    Exchange exchange(request, url, origin_of(url) == home);
    HttpResponse response = exchange.perform();
    url = exchange.redirect();
    if (url.empty() || (request.head && (response.headers.contains("x-linked-size") || origin_of(url) != home)))
      return response;
    if (!request.method.empty() && response.status != 307 && response.status != 308) return response;
  }
  return {0, TR("too many redirects"), {}};
}

bool same_origin(const std::string& url, const std::string& other) { return origin_of(url) == origin_of(other); }

std::string url_escape(std::string_view text) {
  const std::unique_ptr<char, decltype(&curl_free)> escaped(
      curl_easy_escape(nullptr, text.data(), static_cast<int>(text.size())), curl_free);
  return escaped.get();
}

std::optional<int64_t> parse_http_date(const std::string& text) {
  const int64_t seconds = curl_getdate(text.c_str(), nullptr);
  return seconds < 0 ? std::nullopt : std::optional(seconds);
}

}  // namespace fettle
