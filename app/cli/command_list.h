#pragma once

namespace fettle::cli {

/// Runs the command that the arguments name, and gives the exit status.
int run_command_line(int argc, char** argv);

}  // namespace fettle::cli
