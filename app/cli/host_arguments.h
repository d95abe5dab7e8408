#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace fettle::cli {

/// The arguments of `hosts`, `install`, `setup` and `forget`. A setting that is not given stays as it is stored.
struct HostArguments {
  std::string action;
  std::optional<std::string> program;
  std::optional<bool> slurm;
  std::optional<std::string> partition;
  std::optional<std::string> account;
  std::optional<int> gpus;
  std::optional<int> gpu_gb;
  std::optional<int> minutes;
  std::vector<std::string> sbatch;
  std::string package;
  bool no_setup = false;
  bool discard_model = false;
  bool without_libtorch = false;

  // Only other machines give these.
  std::string revision;
  std::vector<std::pair<std::string, std::string>> adopted;  ///< A path within the Hub's cache, and the file for it.
  std::string queued_folder;
  std::string queued_name;
};

}  // namespace fettle::cli
