#include "core/serve/router.h"

#include "core/base/environment.h"
#include "core/base/text.h"
#include "core/predict/predictor.h"
#include "core/serve/findings.h"
#include "core/serve/page.h"
#include "core/serve/refusals.h"

namespace fettle::serving {

/// One request, which is counted when it ends.
class Router::Visit {
 public:
  Visit(const ServiceContext& context, std::string route) : context_(context), route_(std::move(route)) {}
  Visit(const Visit&) = delete;
  Visit& operator=(const Visit&) = delete;
  ~Visit() {
    if (is_admitted_) --context_.metrics.active_requests;
    context_.metrics.count_request(route_, status_, steady_seconds() - started_);
  }

  /// Throws if the server is full.
  void admit() {
    std::atomic<int64_t>& active = context_.metrics.active_requests;
    for (int64_t before = active; !is_admitted_; is_admitted_ = active.compare_exchange_weak(before, before + 1)) {
      if (std::cmp_greater_equal(before, context_.limits.requests))
        fail(findings::server_busy({{"limit", context_.limits.requests}}));
    }
  }

  /// Runs `work`, and gives the reply for what it throws.
  std::optional<HttpReply> failure_of(const std::function<void()>& work, std::string_view path) {
    std::optional<HttpReply> reply;
    try {
      work();
      return reply;
    } catch (const ClientLeft&) {
      reply = HttpReply{499, "{}"};  // As nginx logs it.
    } catch (const std::exception& error) {
      reply = refusal(findings_of(error)[0], path);
    }
    status_ = reply->status;
    return reply;
  }

 private:
  const ServiceContext& context_;
  std::string route_;
  double started_ = steady_seconds();
  int status_ = 200;
  bool is_admitted_ = false;
};

Router::Router(const ServiceContext& context, Service& service, const Access& access)
    : context_(context), access_(access) {
  const Predictor& predictor = context.predictor;
  info_ = {{"model_id", context.model_name},
           {"task", predictor.task().traits().name},
           {"kind", nullptr},
           {"labels", Json::array()},
           {"pairs", false},
           {"routes", Json::array()},
           {"max_input_length", predictor.truncation().max_length},
           {"max_client_batch_size", context.limits.inputs},
           {"max_concurrent_requests", context.limits.requests},
           {"max_body_bytes", context.limits.body_bytes},
           {"device", predictor.device()},
           {"version", FETTLE_VERSION}};
  service.describe(info_);
  for (Route& route : service.routes()) {
    if (route.path != "/") info_["routes"].push_back(route.path);
    endpoints_[route.path].post = std::move(route.answer);
  }
  add_own_routes();
}

void Router::add_own_routes() {
  endpoints_["/"].get = page_reply;
  endpoints_["/health"].get = [this] {
    if (!context_.worker.is_loaded()) fail(findings::model_unavailable());
    return HttpReply{.body = R"({"status":"ok"})"};
  };
  endpoints_["/"].is_public = endpoints_["/health"].is_public = true;
  endpoints_["/info"].get = [this] { return HttpReply{.body = to_text(info_)}; };
  endpoints_["/metrics"].get = [this] { return HttpReply{200, context_.metrics.text(), "text/plain; version=0.0.4"}; };

  const Json model = {{"id", context_.model_name},
                      {"object", "model"},
                      {"created", static_cast<int64_t>(unix_seconds())},
                      {"owned_by", "fettle"}};
  endpoints_["/v1/models"].get = [model] {
    return HttpReply{.body = to_text({{"object", "list"}, {"data", Json::array({model})}})};
  };
  endpoints_["/v1/models/" + context_.model_name].get = [model] { return HttpReply{.body = to_text(model)}; };
}

HttpReply Router::answer(const HttpRequest& request) const {
  const bool is_counted_apart = endpoints_.contains(request.path) && !request.path.starts_with("/v1/models/");
  const auto visit = std::make_shared<Visit>(context_, is_counted_apart ? request.path : "other");
  HttpReply reply;
  if (auto failure = visit->failure_of([&] { reply = dispatch(request, visit); }, request.path))
    reply = std::move(*failure);
  reply.headers.emplace_back("X-Content-Type-Options", "nosniff");
  return reply;
}

HttpReply Router::dispatch(const HttpRequest& request, const std::shared_ptr<Visit>& visit) const {
  const auto found = endpoints_.find(request.path);
  const bool gets = request.method == "GET" || request.method == "HEAD";
  access_.check(request, gets && found != endpoints_.end() && found->second.is_public);
  if (found == endpoints_.end())
    fail(findings::route_unknown({{"path", excerpt(request.path)}, {"routes", join(info_["routes"], ", ")}}));
  const Endpoint& endpoint = found->second;
  if (gets && endpoint.get) return endpoint.get();
  if (request.method != "POST" || !endpoint.post) {
    fail(findings::method_wrong(
        {{"path", request.path}, {"method", excerpt(request.method)}, {"allowed", endpoint.post ? "POST" : "GET"}}));
  }

  const std::string body = request.read_body(context_.limits.body_bytes);
  visit->admit();
  context_.worker.require_available();
  Call call{Parameters::parse(body), request.client_left};
  Reply reply = endpoint.post(call);
  if (!reply.events) return {.body = std::move(reply.json)};

  const auto stream = [visit, path = request.path, events = std::move(reply.events)](const HttpReply::Send& send) {
    const auto send_event = [&](const std::string& data) {
      if (!send("data: " + data + "\n\n")) throw ClientLeft();
    };
    // The status has been sent, so an error becomes the last event.
    const std::optional<HttpReply> failure = visit->failure_of([&] { events(send_event); }, path);
    if (failure && failure->status != 499) send("data: " + failure->body + "\n\n");
  };
  return {.content_type = "text/event-stream",
          .headers = {{"Cache-Control", "no-cache"}, {"X-Accel-Buffering", "no"}},
          .stream = stream};
}

}  // namespace fettle::serving
