#pragma once

#include "core/config/config.h"
#include "core/hub/cache_copies.h"
#include "core/remote/link.h"

namespace fettle::remote {

/// Puts files on a host, and remembers which of this machine's each one is.
class Sender {
 public:
  explicit Sender(Link& link) : link_(link) {}

  /// Sends what the host lacks of a file or a folder, and gives its path there. It keeps its name.
  std::string send(const fs::path& path);
  /// Of a run, only the model. A Hub name stays as it is, and the model of one of the host's own runs stays there.
  std::string send_model(const std::string& name);
  /// See `provide_from_hub`. The host may then use this name in what it sends back.
  void provide(const HubItem& item, const std::string& option = {});
  /// The config as it reads on the host, with every file that it names sent, and what it names of the Hub provided.
  Config send_inputs(Config config);
  /// The same, as a file on the host. `file` is where the config came from.
  std::string send_config(const Config& config, const fs::path& file);
  /// `KEY=VALUE` texts as they read on the host.
  std::vector<std::string> send_overrides(const std::vector<std::string>& overrides);

  /// This machine's path by the host's, as `HostLink` keeps them. A name on the Hub stands for itself.
  const Json& paths() const { return paths_; }
  void note(const std::string& there, const fs::path& here) { paths_[there] = here.string(); }

 private:
  Link& link_;
  Json paths_ = Json::object();
};

}  // namespace fettle::remote
