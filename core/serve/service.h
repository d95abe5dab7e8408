#pragma once

#include "core/serve/kept_worker.h"
#include "core/serve/parameters.h"
#include "core/serve/server_settings.h"

namespace fettle {
class Predictor;
}

namespace fettle::serving {

/// What a service is built on. All of it outlives the service.
struct ServiceContext {
  Predictor& predictor;  ///< Only the thread of the service's `KeptWorker` may use more than its const functions.
  KeptWorker& worker;
  ServerMetrics& metrics;
  std::string model_name;
  ServerLimits limits;
};

/// Ends the work for a request whose answer nobody waits for.
struct ClientLeft : std::exception {};

/// One request to a route.
struct Call {
  Parameters parameters;
  std::function<bool()> client_left;
};

struct Reply {
  /// Sends the data of one server-sent event. Throws `ClientLeft`.
  using SendEvent = std::function<void(const std::string&)>;

  static Reply of(const Json& value) { return {to_text(value)}; }

  std::string json;
  std::function<void(const SendEvent&)> events = {};  ///< In place of the JSON.
};

/// It takes a POST of JSON. `answer` runs on many threads at once, and throws a finding for a request that it refuses.
struct Route {
  std::string path;
  std::function<Reply(Call&)> answer;
};

/// The routes of one kind of model.
class Service {
 public:
  virtual ~Service() = default;

  virtual std::vector<Route> routes() = 0;
  /// Sets the `kind` in the answer to `/info`, and any other fields of its own.
  virtual void describe(Json& info) const = 0;
  virtual Findings warnings() const { return {}; }
  /// What the context's `KeptWorker` is to do.
  virtual WorkerDuties& duties() = 0;
};

/// The one that suits the model's task.
std::unique_ptr<Service> make_service(const ServiceContext& context);

}  // namespace fettle::serving
