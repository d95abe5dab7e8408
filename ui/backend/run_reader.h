#pragma once

#include <QStringList>

#include "core/runs/events.h"
#include "ui/backend/mirror_state.h"

namespace fettle::ui {

/// A run's folder, or its mirror. Every call waits for files, so it belongs in the background.
class RunReader {
 public:
  /// What the folder holds besides the events.
  struct State {
    RunStatus status;
    QString config;
    QStringList logs;   ///< By rank.
    Json workers = {};  ///< What an ended run's summary says of them.
    bool silent = false;
    std::optional<MirrorState> mirror = {};

    bool operator==(const State&) const = default;
  };

  explicit RunReader(const RunFolder& run) : run_(run), events_(run.events()) {}

  State state() const;
  /// If a live run has said nothing for too long.
  std::optional<Finding> silence() const;
  /// Whole lines of events that have not been given before.
  std::string new_events() { return events_.read_lines(); }
  void request_stop() const;

 private:
  RunFolder run_;
  EventReader events_;
};

}  // namespace fettle::ui
