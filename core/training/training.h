#pragma once

#include "core/preflight/preflight.h"
#include "core/training/supervisor.h"

/// A run from beginning to end. These functions throw only while nothing has been started.
namespace fettle {

struct RunObserver {
  OnProgress on_progress;
  std::function<void(const RunFolder&, const PreflightResult&)> on_checked;
  OnEvent on_event;
};

struct RunOutcome {
  ExitStatus exit_status;
  Json summary;  ///< Null on ranks other than 0.
};

/// `preflight` on this machine, with the checks of the place where the run would go.
PreflightResult preflight_in(const RunFolder& run, const Config& config, const std::optional<Launch>& launch,
                             const OnProgress& on_progress, TokenizerRules rules = TokenizerRules::transformers);

/// What a run is started from.
struct RunRequest {
  Config config;
  fs::path file;  ///< That it was read from.
  /// `KEY=VALUE` texts that hold for this start and are not part of what was asked for, as the queue's choice of
  /// devices.
  std::vector<std::string> assigned;
  double stop_at = 0;  ///< The share of its steps after which the run evaluates, saves and stops; 0 for none.
};

RunOutcome start_run(const RunRequest& request, const RunFolder& run, const RunObserver& observer);

/// Goes on from the last whole checkpoint, or from the beginning if there is none. A completed run is left as it is.
RunOutcome resume_run(const RunFolder& run, const std::vector<std::string>& overrides,
                      const std::vector<std::string>& assigned, const RunObserver& observer, double stop_at = 0);

/// Asks a live run to save a checkpoint and stop.
void request_stop(const RunFolder& run);

}  // namespace fettle
