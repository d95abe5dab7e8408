#pragma once

#include <map>
#include <memory>

#include "core/remote/sending.h"
#include "core/runs/host_link.h"

namespace fettle::remote {

/// The copy of a host's run, or of any folder of results. Whoever changes it holds its lock.
class Mirror {
 public:
  /// Throws unless the folder is one.
  explicit Mirror(RunFolder run);
  /// Makes the folder one. `link` has the host, its folder and the paths.
  Mirror(RunFolder run, HostLink link);

  const RunFolder& run() const { return run_; }
  const HostLink& state() const { return state_; }

  /// False if another process follows it.
  bool try_lock();
  void unlock() { lock_.reset(); }
  /// Passes on a request to stop, and copies what is new, without checkpoints and the model. Each of a study's runs
  /// becomes a mirror too.
  void sync(Link& link);
  /// Notes why the host cannot be heard.
  void disconnect(const Findings& causes);
  /// Notes that the run is about to go on, perhaps with other files.
  void expect_more(const Json& paths);

  /// As of the last `sync`: a line of `--progress json` while the run is being checked, and else null.
  const Json& checking() const { return checking_; }
  /// Likewise, why it was refused.
  const Findings& refusal() const { return refusal_; }

 private:
  /// False if a file changed meanwhile.
  bool copy(Link& link, std::vector<ListedFile> files);
  /// False if one of them may lack something yet.
  bool sync_inner_runs(Link& link, const Json& runs);
  void update(HostLink state);

  RunFolder run_;
  HostLink state_;
  std::optional<Descriptor> lock_;
  Json stamps_ = Json::object();
  bool is_inner_ = false;
  std::map<std::string, std::unique_ptr<Mirror>> inner_runs_;  ///< Those that are going.
  Json inner_stamps_ = Json::object();
  Json checking_;
  Findings refusal_;
};

/// A path for a new folder among the host's runs, named after `name`.
std::string new_host_folder(Link& link, const std::string& name);

/// Starts `fettle ARGUMENTS`, which works in the mirror's folder on the host and outlives the connection.
void start_on_host(Link& link, const Mirror& mirror, const std::vector<std::string>& arguments);

/// Deletes the host's copy. The folder here is then a run like any other.
void forget_on_host(const RunFolder& run, Link& link);

/// Where a mirror keeps unfinished files, and what it knows of the finished ones.
fs::path transfers_folder(const RunFolder& run);
/// The link's paths, and that of the run itself.
Json paths_of(const RunFolder& run, const HostLink& link);

/// The mirror that `model_or_run` names, itself or by its `model/`.
std::optional<RunFolder> mirror_named(const fs::path& model_or_run);

}  // namespace fettle::remote
