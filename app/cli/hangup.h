#pragma once

#include <unistd.h>

#include <csignal>

namespace fettle::cli {

/// A closed terminal or a lost connection is then a stop like any other, after which files are finished or removed.
inline void stop_on_hangup() {
  const auto before = std::signal(SIGHUP, [](int) { ::kill(::getpid(), SIGTERM); });
  if (before == SIG_IGN) std::signal(SIGHUP, SIG_IGN);  // As under nohup.
}

}  // namespace fettle::cli
