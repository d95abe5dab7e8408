#pragma once

#include <optional>
#include <string>

namespace fettle::serving {

struct ServerLimits {
  /// Throws if there are too many.
  void check_inputs(size_t count) const;

  size_t body_bytes = 2'000'000;
  size_t inputs = 256;    ///< Of one request.
  size_t requests = 256;  ///< Under way at one time.
};

struct ServerSettings {
  std::string address = "127.0.0.1";
  int port = 8000;
  std::optional<std::string> token = {};
  std::string name = {};  ///< Of the model, for clients. By default that of its folder.
  ServerLimits limits = {};
};

}  // namespace fettle::serving
