#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <vector>

#include "core/base/files.h"

namespace fettle {

/// The descriptor on which a child writes messages for its parent, one per line.
inline constexpr int message_descriptor = 3;

/// The exit status of a worker whose parent no longer reads those messages.
inline constexpr int abandoned_status = 75;

struct ProcessExit {
  int status = 0;
  int signal = 0;  ///< Non-zero if a signal ended the process.

  bool succeeded() const { return status == 0 && signal == 0; }
};

/// A child process that cannot outlive this object or this process. It starts with the stop signals held.
class ChildProcess {
 public:
  /// `variables` are `NAME=value` entries that override the environment. The child's output is appended to `log`.
  ChildProcess(const std::vector<std::string>& command, const std::vector<std::string>& variables, const fs::path& log);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  pid_t pid() const { return pid_; }
  /// The whole lines that have arrived. Never blocks.
  std::vector<std::string> read_messages();
  /// Returns as soon as there is something to read, or after `seconds`.
  void await_message(double seconds) const;
  /// How the child ended, once it has. Never blocks.
  std::optional<ProcessExit> poll_exit();
  void send_signal(int signal);

 private:
  pid_t pid_ = -1;
  Descriptor messages_;
  std::string unfinished_line_;
  std::optional<ProcessExit> exit_;
};

/// Holds SIGINT, SIGTERM and SIGUSR1 back, so that they are looked at between pieces of work. Call it before any
/// thread starts.
void hold_stop_signals();
/// The held signal that has arrived, or 0.
int pending_stop_signal();
/// The same, which is then no longer pending, so that a second one can be told from the first.
int take_stop_signal();
std::string signal_name(int signal);
/// Fails with `cancelled` once a held signal has arrived.
void throw_if_stopped();

}  // namespace fettle
