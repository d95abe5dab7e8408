#pragma once

#include "app/cli/commands.h"

/// Any command on a host: its files are sent, it runs there, and what it prints and writes comes back.
namespace fettle::cli {

/// How a command differs from most when it runs on a host.
struct Forwarding {
  /// What `--out` names.
  enum class Out { file, folder_of_scores, unused_run_folder };
  /// Whether this machine sees to it that the host has what the command names of the Hub.
  enum class Hub { provided, provided_unless_planning, left_alone };

  Out out = Out::file;
  Hub hub = Hub::provided;
  bool needs_libtorch = true;
};

/// A command as it was given, without `--host`, `--set` and `--progress`.
struct CommandLine {
  struct Word {
    std::string name;  ///< A flag, or what help calls a positional argument. It tells what the value is.
    std::optional<std::string> value;  ///< A switch has none.
  };

  std::string name;
  std::vector<Word> words = {};
  std::optional<Forwarding> forwarding = {};  ///< Nothing if it cannot run on a host.
  bool is_slurm_job = false;                  ///< When another machine starts it on a cluster's login node.
};

/// `--host`, or else the host of a mirror whose model cannot be used here; empty for this machine.
std::string host_for(const CommandLine& command, const Arguments& arguments);

ExitStatus forward(const CommandLine& command, const std::string& host, const Arguments& arguments, Console& console);

}  // namespace fettle::cli
