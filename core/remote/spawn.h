#pragma once

#include <sys/types.h>

#include <vector>

#include "core/base/files.h"

namespace fettle::remote {

/// Both ends of a stream. Writing to it with `write_some` raises no SIGPIPE.
struct StreamEnds {
  StreamEnds();

  Descriptor ours;
  Descriptor theirs;
};

/// Never waits. False once the other end has gone.
bool write_some(const Descriptor& stream, std::string_view& bytes);
/// Never waits. At the stream's end it closes `stream`.
std::string read_some(Descriptor& stream);

struct Spawning {
  std::vector<std::string> command;
  /// They become its descriptors from 0 on. With none it shares this process's, and its terminal.
  std::vector<int> descriptors = {};
  std::vector<std::string> variables = {};  ///< `NAME=value`, before those of this process.
  bool holds_stop_signals = false;
};

/// In a session of its own, so that no signal for this process reaches it.
pid_t spawn(const Spawning& how);

/// Its exit status, or 128 and the signal that ended it. After `seconds` it is killed.
int wait_for_exit(pid_t pid, double seconds);

}  // namespace fettle::remote
