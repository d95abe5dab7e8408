#pragma once

#include "core/base/finding.h"
#include "core/runs/run_folder.h"

namespace fettle {

/// `not_connected` is a mirror whose run was going on when its host was last heard from.
enum class RunStatus { running, completed, stopped, failed, interrupted, not_connected };

const char* name_of(RunStatus status);
ExitStatus exit_status_of(RunStatus status);
/// From the summary, or else from whether a supervisor is alive. A mirror has what its host last said.
RunStatus status_of(const RunFolder& run);

/// A live run writes an event every second, so a long silence means that its supervisor is frozen.
std::optional<Finding> check_silence(const RunFolder& run, double stall_seconds);

/// Appends to a run's `events.jsonl`.
class EventLog {
 public:
  /// Drops a torn last line that a crash left.
  explicit EventLog(fs::path file);

  /// An event with the present time.
  static Json make(const char* type, const Json& fields);
  void append(const Json& event);

 private:
  fs::path path_;
  Descriptor file_;
};

/// Follows an `events.jsonl` that may still be growing, or not be there yet.
class EventReader {
 public:
  explicit EventReader(fs::path file) : path_(std::move(file)) {}

  /// The next few megabytes of whole lines, each with its line feed. It waits for a torn last line.
  std::string read_lines();
  /// The same as events, without the lines that are none.
  std::vector<Json> read();

 private:
  fs::path path_;
  int64_t offset_ = 0;
};

}  // namespace fettle
