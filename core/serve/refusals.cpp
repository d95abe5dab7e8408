#include "core/serve/refusals.h"

#include <map>

#include "core/serve/findings.h"

namespace fettle::serving {
namespace {

/// Any other finding is about what the request holds.
int status_of(const Finding& error) {
  static const std::map<std::string, int> statuses = {
      {findings::server_token_wrong.code, 401}, {findings::origin_refused.code, 403},
      {findings::route_unknown.code, 404},      {findings::method_wrong.code, 405},
      {findings::body_too_large.code, 413},     {findings::fields_too_many.code, 413},
      {findings::inputs_too_many.code, 413},    {findings::input_too_long.code, 413},
      {findings::server_busy.code, 429},        {findings::model_failed.code, 500},
      {findings::unexpected.code, 500},         {findings::json_unexpected.code, 500},
      {findings::model_unavailable.code, 503}};
  const auto found = statuses.find(error.code);
  return found == statuses.end() ? 400 : found->second;
}

const char* openai_error_type(int status) {
  if (status == 429) return "rate_limit_error";
  return status >= 500 ? "server_error" : "invalid_request_error";
}

const char* inference_error_type(int status) {
  if (status == 429) return "overloaded";
  if (status == 503) return "unhealthy";
  return status >= 500 ? "backend" : "validation";
}

}  // namespace

HttpReply refusal(const Finding& error, std::string_view path) {
  const int status = status_of(error);
  const std::string message = error.message + ' ' + error.fix;
  Json body = {{"error", message}, {"error_type", inference_error_type(status)}, {"code", error.code}};
  if (path.starts_with("/v1/"))
    body = {{"error",
             {{"message", message}, {"type", openai_error_type(status)}, {"param", nullptr}, {"code", error.code}}}};
  HttpReply reply{status, to_text(body)};
  if (status == 401) reply.headers.emplace_back("WWW-Authenticate", "Bearer");
  if (status == 405) reply.headers.emplace_back("Allow", error.args["allowed"]);
  if (status == 429 || status == 503) reply.headers.emplace_back("Retry-After", "1");
  return reply;
}

}  // namespace fettle::serving
