#pragma once

#include "core/base/fields.h"
#include "core/config/config.h"
#include "core/runs/events.h"

namespace fettle {

/// Where the window and the queue put runs: `$XDG_DATA_HOME/fettle/runs`.
fs::path runs_folder();

/// A stretch of a run that belongs to a search or a cross-validation, which has chosen the run's folder.
struct QueuedLeg {
  double stop_at = 1;            ///< See `RunRequest`.
  bool takes_one_device = true;  ///< Of those that its config names.

  FETTLE_FIELDS(stop_at, takes_one_device)
};

/// A run that is yet to start, or to end. It is a config in the queue's folder, which holds everything about the queue.
struct QueuedRun {
  fs::path config;
  std::string name;
  fs::path parent;   ///< Of its run folder.
  Findings refusal;  ///< Why it could not start. It then stays listed, and is not tried again.

  fs::path folder = {};  ///< Of the run, once it has been started.
  std::optional<QueuedLeg> leg = {};

  /// Nothing until the run has a folder. A leg that has stopped short of its end counts as interrupted.
  std::optional<RunStatus> status() const;
  fs::path ticket() const { return fs::path(config).replace_extension(".ticket"); }
  void save() const;
  void remove() const;
};

fs::path queue_folder();
/// The start of the names of entries that are queued now, which sorts after all earlier ones.
std::string new_queue_batch();
/// In order, with those that are running or have just ended.
std::vector<QueuedRun> all_queue_entries();

/// Those that wait: to start, or to go on after they were interrupted.
std::vector<QueuedRun> queued_runs();

/// The values in `A,B` or in a JSON list, as `--set` takes them.
std::vector<std::string> listed_values(std::string_view text);

/// A run's name, and its config.
using Variant = std::pair<std::string, Config>;
/// One for each combination of `sweeps`, which are `KEY=VALUE,VALUE` or `KEY=` with a JSON list. Throws if a value is
/// wrong.
std::vector<Variant> variants_of(Config config, const std::vector<std::string>& sweeps);

/// Queues a run for each variant. Label edits are copied, so later ones change no waiting run.
std::vector<QueuedRun> enqueue(const Config& config, const std::vector<std::string>& sweeps, const fs::path& parent);
/// Queues one run whose folder another machine has chosen, unless that has been done.
void enqueue_as(const Config& config, const std::string& name, const RunFolder& run);

}  // namespace fettle
