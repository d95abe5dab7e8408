#include "core/serve/server_metrics.h"

#include <sstream>

#include "core/base/text.h"

namespace fettle::serving {

void ServerMetrics::count_request(const std::string& route, int status, double seconds) {
  const std::scoped_lock lock(mutex_);
  RouteCounts& counts = routes_[route];
  ++counts.by_status[status];
  ++counts.all;
  counts.seconds += seconds;
  for (size_t i = 0; i < bounds.size(); ++i) counts.within[i] += seconds <= bounds[i] ? 1 : 0;
}

std::string ServerMetrics::text() const {
  std::ostringstream out;
  const auto declare = [&](const char* name, const char* type, const char* help) {
    out << "# HELP " << name << ' ' << help << "\n# TYPE " << name << ' ' << type << '\n';
  };
  const auto single = [&](const char* name, int64_t value, const char* help) {
    declare(name, std::string_view(name).ends_with("_total") ? "counter" : "gauge", help);
    out << name << ' ' << value << '\n';
  };
  single("fettle_active_requests", active_requests, "Requests that wait for the model or are being answered.");
  single("fettle_inputs_total", inputs, "Texts, pairs and prompts that the model has answered.");
  single("fettle_batches_total", batches, "Batches that a model which does not generate has run.");
  single("fettle_active_generations", active_generations, "Answers that the worker is writing or has queued.");
  single("fettle_cancelled_generations_total", cancelled_generations, "Answers that ended because the client left.");
  single("fettle_generated_tokens_total", generated_tokens, "Tokens of the answers that have ended.");
  single("fettle_worker_up", worker_up, "1 while the model is loaded.");
  single("fettle_worker_restarts_total", worker_restarts, "Times that the worker was started again.");

  const std::scoped_lock lock(mutex_);
  declare("fettle_requests_total", "counter", "Requests that have ended.");
  for (const auto& [route, counts] : routes_) {
    for (const auto& [status, count] : counts.by_status)
      out << "fettle_requests_total{route=\"" << route << "\",status=\"" << status << "\"} " << count << '\n';
  }
  declare("fettle_request_seconds", "histogram", "Time from a request's headers until its answer is whole.");
  for (const auto& [route, counts] : routes_) {
    const std::string labels = "{route=\"" + route + '"';
    for (size_t i = 0; i < bounds.size(); ++i)
      out << "fettle_request_seconds_bucket" << labels << ",le=\"" << bounds[i] << "\"} " << counts.within[i] << '\n';
    out << "fettle_request_seconds_bucket" << labels << ",le=\"+Inf\"} " << counts.all << '\n'
        << "fettle_request_seconds_sum" << labels << "} " << format_fixed(counts.seconds, 6) << '\n'
        << "fettle_request_seconds_count" << labels << "} " << counts.all << '\n';
  }
  return out.str();
}

}  // namespace fettle::serving
