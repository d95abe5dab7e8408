#pragma once

#include <CLI/CLI.hpp>
#include <map>

#include "app/cli/commands.h"
#include "app/cli/forward.h"
#include "app/cli/shell_help.h"

namespace fettle::cli {

using Command = std::function<ExitStatus(const Arguments&, Console&)>;

/// Parses the command line and runs its command, here or on a host. `command_list.cpp` says which commands there are.
class Parser {
 public:
  Parser();

  /// Gives the exit status.
  int run(int argc, char** argv);

  /// Begins a command. What follows adds to it.
  Parser& add(const char* name, const char* description, const Command& command);
  template <class T>
  CLI::Option* option(const char* name, T& value, const char* description) {
    return current_->add_option(name, value, description);
  }

  // What several commands take.

  Parser& target(const char* name);
  Parser& text_columns();
  Parser& overrides();
  void json();
  std::vector<CLI::Option*> generation_flags();
  /// The queue's own flags, which help does not show.
  Parser& assignments();
  CLI::Option* host_option();
  CLI::Option* no_fetch_flag();
  /// Adds `--host`. The command needs no code for it: see `forward`.
  Parser& on_host(Forwarding how = {});
  /// The command follows a mirror to its host.
  Parser& on_host_of_run(Forwarding how);
  /// On a cluster's login node, it is submitted in place of being run.
  Parser& as_slurm_job();

 protected:
  std::vector<CommandHelp> help() const;

  CLI::App* current_ = nullptr;
  Arguments arguments_;

 private:
  Finding mistake_in(const std::string& first_word, const CLI::ParseError& error) const;
  CommandLine command_line() const;
  int refuse(const Findings& found, Console& console) const;

  CLI::App app_{"Fine-tunes transformer models on your own text.", "fettle"};
  std::map<const CLI::App*, CommandLine> declared_;  ///< Without their words.
  Console::Style style_ = Console::Style::automatic;
  Command command_;
};

}  // namespace fettle::cli
