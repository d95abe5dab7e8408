#include "core/serve/server.h"

#include "core/predict/predictor.h"
#include "core/serve/findings.h"
#include "core/serve/refusals.h"
#include "core/serve/router.h"

namespace fettle::serving {
namespace {

/// Beyond those of the requests under way: idle ones, and those that are being refused.
constexpr size_t spare_connections = 512;

/// Never a whole path, which is no client's business.
std::string usual_name(const std::string& model) {
  if (!path_exists(model)) return model;
  const fs::path folder = fs::canonical(model);
  return (folder.filename() == "model" ? folder.parent_path() : folder).filename();
}

/// Ends the threads of connections and then the worker's, while all that they use is still there.
struct Teardown {
  ~Teardown() {
    http.reset();
    worker.stop();
  }

  std::optional<HttpServer>& http;
  KeptWorker& worker;
};

}  // namespace

bool run_server(const std::string& model, const Config& config, const ServerSettings& settings,
                const ServerHooks& hooks) {
  const std::optional<ListeningAddress> address = ListeningAddress::parse(settings.address);
  if (!address) fail(findings::address_invalid({{"address", settings.address}}));
  const Access access(*address, settings.token);
  std::optional<HttpServer> http(std::in_place, *address, settings.port);  // First, since loading may take minutes.

  ServerMetrics metrics;
  KeptWorker worker(metrics, hooks.report);
  bool is_open = false;
  Predictor predictor(model, config, [&](const Progress& progress) {
    if (!is_open) hooks.on_progress(progress);
    if (worker.is_stopping()) fail(findings::cancelled());
  });
  is_open = true;
  const ServiceContext context{predictor, worker, metrics, settings.name.empty() ? usual_name(model) : settings.name,
                               settings.limits};
  const std::unique_ptr<Service> service = make_service(context);
  const Router router(context, *service, access);

  const Teardown teardown{http, worker};
  worker.start(service->duties(), predictor.model().folder.path, [&] { hooks.on_progress({}); });
  http->start({[&](const HttpRequest& request) { return router.answer(request); },
               [&] {
                 metrics.count_request("other", 400, 0);
                 return refusal(findings::http_invalid(), "");
               }},
              settings.limits.requests + spare_connections);
  worker.report(service->warnings());
  hooks.on_listening({{"type", "listening"},
                      {"url", address->url(http->port())},
                      {"address", address->digits},
                      {"port", http->port()},
                      {"needs_token", access.needs_token()},
                      {"info", router.info()},
                      {"findings", service->warnings()}});

  while (!hooks.takes_stop_request()) http->accept_for(0.1);
  http->stop_accepting();
  while (!http->finishes_within(0.05)) {
    if (hooks.takes_stop_request()) return false;
  }
  return true;
}

}  // namespace fettle::serving
