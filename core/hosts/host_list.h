#pragma once

#include <string>
#include <vector>

#include "core/base/fields.h"

namespace fettle {

/// A machine that is reached through `ssh`, and how runs are started on it.
struct HostEntry {
  static constexpr int most_gpus = 128;
  static constexpr int most_gpu_gb = 9999;
  static constexpr int least_minutes = 2;
  static constexpr int most_minutes = 100000;

  std::string name;          ///< As `ssh` takes it: a name from its config, or `user@machine`.
  std::string program = {};  ///< The path of `fettle` there. If empty, it is looked for.

  bool slurm = true;           ///< Whether runs are submitted, if the host has `sbatch`.
  std::string partition = {};  ///< If empty, the cluster's default.
  std::string account = {};
  int gpus = 1;    ///< With 0, a job trains on processors.
  int gpu_gb = 0;  ///< The memory of one card, to plan with. 0 if it is not known.
  int minutes = 240;
  std::vector<std::string> sbatch = {};  ///< Further options, such as `--mem=32G`.

  FETTLE_FIELDS(name, program, slurm, partition, account, gpus, gpu_gb, minutes, sbatch)
};

/// Whether `ssh` can take this for nothing but a destination.
bool is_host_name(std::string_view name);
void require_host_name(const std::string& name);

/// `$XDG_DATA_HOME/fettle/hosts.json`.
fs::path hosts_file();
/// Those that the user has added, in that order.
std::vector<HostEntry> stored_hosts();
/// The stored one, or else one with the defaults. Throws if `name` is not a host's name.
HostEntry host_named(const std::string& name);
/// Adds it, or replaces the one of its name.
void store_host(const HostEntry& host);
/// Nothing on the host itself is touched.
void forget_host(const std::string& name);

}  // namespace fettle
