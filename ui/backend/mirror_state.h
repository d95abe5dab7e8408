#pragma once

#include <QString>
#include <optional>

#include "core/runs/events.h"

namespace fettle::ui {

/// A run that cannot be heard is still going, as far as anyone here knows.
inline bool is_going(RunStatus status) { return status == RunStatus::running || status == RunStatus::not_connected; }

/// What the window shows of a folder that mirrors a run or a study on another machine.
struct MirrorState {
  /// Reads files. Nothing for a folder that is no mirror.
  static std::optional<MirrorState> of(const RunFolder& folder);

  bool can_fetch() const { return model_bytes > 0 && !model_is_here; }
  /// Whether Slurm has the job, and has not started it.
  bool waits_in_slurm() const;
  bool operator==(const MirrorState&) const = default;

  QString host = {};
  QString folder = {};            ///< On the host.
  Json findings = Json::array();  ///< Why it is not connected.
  Json job = {};                  ///< What Slurm says of it, or null.
  uint64_t model_bytes = 0;       ///< 0 while the host has no model.
  bool model_is_here = false;
  bool answers_here = false;  ///< This machine has the model, and LibTorch to run it.
  bool is_followed = false;
  bool is_asked_to_stop = false;
};

/// Whether a trashed mirror takes its host's folder with it.
enum class HostCopy { keep, remove };

}  // namespace fettle::ui
