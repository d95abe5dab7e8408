#pragma once

#include "core/config/config.h"
#include "core/remote/link.h"
#include "core/runs/host_link.h"

namespace fettle::remote {

/// A host's queue. Where runs go through Slurm, that is Slurm's queue, and each run is a job.
class HostQueue {
 public:
  explicit HostQueue(Link& link);

  /// Queues a run for each combination of `sweeps`. Their mirrors go into `parent`.
  void add(const Config& config, const std::vector<std::string>& sweeps, const fs::path& parent);
  /// Removes the runs that have not started.
  void clear();
  void start();
  /// The runs that wait, as `fettle queue --json` lists them. One that has a mirror already has `run` and `job`.
  Json list();

 private:
  void enter(const std::string& name, const std::string& config_there, const RunFolder& run, HostLink link);
  void submit(const std::string& name, const Config& config, const std::string& config_there, const RunFolder& run,
              HostLink link);
  Json ask(const std::vector<std::string>& flags);

  Link& link_;
  bool is_slurm_ = false;
};

}  // namespace fettle::remote
