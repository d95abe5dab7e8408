#include "core/upload/hub_session.h"

#include "core/base/text.h"
#include "core/hub/refusal.h"
#include "core/hub/retries.h"
#include "core/upload/findings.h"

namespace fettle {
namespace {

/// The Hub's own words if it has any, else the start of what came.
std::string reason_in(const HttpResponse& response) {
  if (response.is_web_page() || response.tunnel_refused) return TR("a proxy or a sign-in page is probably in the way");
  const Json said = try_parse_json(response.body);
  const std::string text = as_cell(value_or(said, "error", value_or(said, "message", Json(response.body))));
  return excerpt(trim(text.empty() ? response.header("x-error-message") : text), 300);
}

}  // namespace

std::string HubSession::through_endpoint(const std::string& url) const {
  constexpr std::string_view hub = "https://huggingface.co/";
  return url.starts_with(hub) ? settings_.endpoint + url.substr(hub.size() - 1) : url;
}

HttpResponse HubSession::get(const std::string& url) const { return with_retries({url, settings_.token}); }

HttpResponse HubSession::post(const std::string& url, std::string_view body, const std::string& content_type) const {
  constexpr long slowest_answer_seconds = 600;  // Joining the parts of a large file takes the Hub minutes.
  return with_retries({.url = url,
                       .token = settings_.token,
                       .method = "POST",
                       .body = body,
                       .headers = {"Content-Type: " + content_type,
                                   "Accept: " + (content_type.ends_with("+json") ? content_type : "application/json")},
                       .silent_seconds = slowest_answer_seconds});
}

HttpResponse HubSession::put(const std::string& url, std::string_view body,
                             const std::function<void(uint64_t)>& on_sent) const {
  // With no value, libcurl sends no such header. The signature does not cover one.
  return with_retries({.url = url, .method = "PUT", .body = body, .headers = {"Content-Type:"}, .on_sent = on_sent});
}

HttpResponse HubSession::with_retries(HttpRequest request) const {
  if (!same_origin(request.url, settings_.endpoint)) request.token.clear();
  request.longest_answer = 64 << 20;  // There is a signed address for each part of a file.
  request.on_wait = [this] { on_progress_({Progress::Activity::uploading, ""}); };
  Retries retries(repository_, on_progress_, longest_wait_seconds);
  for (;;) {
    HttpResponse response = send(request);
    try {
      if (!retries.pause_after(response)) return response;
    } catch (const HubUnavailable&) {
      return response;  // That finding speaks of downloads.
    }
  }
}

void HubSession::require_success(const HttpResponse& response) const {
  if (response.error.empty() && response.status / 100 == 2) return;
  const std::string host = response.host.empty() ? settings_.endpoint : response.host;
  if (response.status / 100 == 4 && response.error.empty()) {
    const std::string reason = reason_in(response);
    fail(findings::upload_refused(
        {{"name", repository_},
         {"host", host},
         {"status", response.status},
         {"reason", settings_.token.empty() ? reason : replace_all(reason, settings_.token, "…")}}));
  }
  fail(findings::upload_unreachable({{"name", repository_}, {"host", host}, {"reason", response.reason()}}));
}

Json HubSession::object_in(const HttpResponse& response) const {
  require_success(response);
  Json object = try_parse_json(response.body);
  if (!object.is_object()) fail_with_nonsense(TR("its answer is not JSON"));
  return object;
}

void HubSession::fail_with_nonsense(const std::string& reason) const {
  fail(findings::upload_unreachable(
      {{"name", repository_}, {"host", settings_.endpoint}, {"reason", excerpt(reason, 200)}}));
}

}  // namespace fettle
