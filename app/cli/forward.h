#pragma once

#include "app/cli/commands.h"

/// Any command on a host: its files are sent, it runs there, and what it prints and writes comes back.
namespace fettle::cli {

/// A command as it was given, without `--host`, `--set` and `--progress`.
struct CommandLine {
  struct Word {
    std::string name;  ///< A flag, or what help calls a positional argument. It tells what the value is.
    std::optional<std::string> value;  ///< A switch has none.
  };

  std::string name;
  std::vector<Word> words = {};
  bool can_run_on_host = false;
};

/// `--host`, or else the host of a mirror whose model cannot be used here; empty for this machine.
std::string host_for(const CommandLine& command, const Arguments& arguments);

ExitStatus forward(const CommandLine& command, const std::string& host, const Arguments& arguments, Console& console);

}  // namespace fettle::cli
