#include <poll.h>
#include <unistd.h>

#include <csignal>
#include <iostream>

#include "app/cli/command_list.h"
#include "app/cli/commands.h"
#include "app/cli/findings.h"

namespace fettle::cli {
namespace {

/// An answer that could not be written is a failure, unless its reader has left by choice, as `head` does.
int unless_output_was_lost(int status) {
  pollfd output{STDOUT_FILENO, 0, 0};
  if (std::cout.flush() || (::poll(&output, 1, 0) > 0 && (output.revents & POLLERR) != 0)) return status;
  Console(Console::Style::plain).show(findings::output_lost());
  return status == 0 ? static_cast<int>(ExitStatus::failed) : status;
}

}  // namespace
}  // namespace fettle::cli

int main(int argc, char** argv) {
  std::signal(SIGXFSZ, SIG_IGN);  // A limit on file size is then an error like any other.
  return fettle::cli::unless_output_was_lost(fettle::cli::run_command_line(argc, argv));
}
