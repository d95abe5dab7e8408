#pragma once

#include <variant>

#include "core/base/fields.h"
#include "core/base/finding.h"
#include "core/plan/generation.h"

/// What a worker tells its supervisor.
namespace fettle {

/// Sent five times a second, from a thread of its own.
struct HeartbeatMessage {
  static constexpr const char* type = "heartbeat";
  std::string phase;
  int64_t progress = 0;       ///< Grows as long as the work gets on.
  double waited_seconds = 0;  ///< For the other workers, in all.

  FETTLE_FIELDS(phase, progress, waited_seconds)
};

/// A line for the run's `events.jsonl`.
struct EventMessage {
  static constexpr const char* type = "event";
  Json event;

  FETTLE_FIELDS(event)
};

/// How far an audit or a prediction has come.
struct ProgressMessage {
  static constexpr const char* type = "progress";
  double share = 0;
  bool done = false;  ///< Its output has been saved.

  FETTLE_FIELDS(share, done)
};

/// What one pass of generation has given.
struct TokensMessage {
  static constexpr const char* type = "tokens";
  std::vector<GeneratedToken> tokens;

  FETTLE_FIELDS(tokens)
};

struct TrainResult {
  static constexpr const char* type = "trained";
  bool stopped = false;
  int stop_signal = 0;  ///< That this worker got itself.
  bool stopped_early = false;
  int64_t best_step = 0;
  std::string kept;  ///< The folder of the weights that become the model.
  uint64_t peak_memory_bytes = 0;

  FETTLE_FIELDS(stopped, stop_signal, stopped_early, best_step, kept, peak_memory_bytes)
};

struct ProbeResult {
  static constexpr const char* type = "result";
  int64_t fp32_gflops = 0;
  std::optional<int64_t> all_reduce_bytes_per_second;

  FETTLE_FIELDS(fp32_gflops, all_reduce_bytes_per_second)
};

/// A worker's last message, if it fails.
struct WorkerError {
  static constexpr const char* type = "error";
  std::string phase;
  std::string detail;
  double time = 0;
  Findings findings = {};  ///< Empty unless the worker knows the cause.

  FETTLE_FIELDS(phase, detail, time, findings)
};

using WorkerMessage =
    std::variant<HeartbeatMessage, EventMessage, ProgressMessage, TokensMessage, TrainResult, ProbeResult, WorkerError>;

/// One line of JSON, without its line feed.
std::string encode_message(const WorkerMessage& message);

/// Nothing for a line that is no message.
std::optional<WorkerMessage> decode_message(std::string_view line);

}  // namespace fettle
