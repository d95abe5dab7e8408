#pragma once

#include <QTimer>

#include "core/runs/events.h"
#include "core/runs/history.h"
#include "ui/backend/host.h"

namespace fettle::ui {

/// Whether a run in this state has saved a model that can be used.
inline bool leaves_model(RunStatus status) { return status == RunStatus::completed || status == RunStatus::stopped; }

/// Follows a run through its folder, whoever started it and whether or not it is still going.
class RunFollower : public QObject {
  Q_OBJECT

 public:
  using State = RunReader::State;

  RunFollower(Host& host, const RunFolder& run);

  const RunFolder& run() const { return run_; }
  const History& history() const { return history_; }
  /// Nothing until the folder has been read once.
  const std::optional<State>& state() const { return state_; }
  bool is_live() const { return state_ && is_going(state_->status); }
  bool has_model() const { return state_ && leaves_model(state_->status); }
  bool is_stopping() const;
  /// Null unless the run is on another machine.
  const MirrorState* mirror() const { return state_ && state_->mirror ? &*state_->mirror : nullptr; }
  /// The flags that run another model where the run's own is run.
  QStringList host_flags() const;
  /// The run's own, and what its folder shows to have happened to it.
  Findings findings() const;

  void request_stop();
  void add_findings(const Findings& findings);

 Q_SIGNALS:
  void changed();

 private:
  void poll();

  RunFolder run_;
  std::shared_ptr<RunReader> reader_;
  QTimer timer_;
  History history_;
  std::optional<State> state_;
  std::optional<Finding> silence_;
  bool stop_requested_ = false;
};

}  // namespace fettle::ui
