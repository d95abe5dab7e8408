#pragma once

#include <map>
#include <set>

#include "ui/backend/host.h"

namespace fettle::ui {

/// The commands that copy what happens on other machines into local folders while the window is open. They reconnect
/// by themselves. One that ends with an error, such as a refused login, is not repeated unasked.
class Mirroring : public QObject {
  Q_OBJECT

 public:
  explicit Mirroring(Host& host) : QObject(&host), host_(host) {}

  void follow_run(const QString& folder);
  /// A host's queued runs and studies, until none is left.
  void follow_queue(const QString& machine);
  /// Those that had work left when the window was closed.
  void follow_busy_queues();
  /// For a folder that a scan has found.
  void keep_run_current(const QString& folder, RunStatus status, const MirrorState& mirror);
  void keep_study_current(RunStatus status, const MirrorState& mirror);
  void keep_queue_current(const QString& machine);
  /// Those that ended with an error get another go.
  void try_again();
  /// For a folder or a host that is about to be removed.
  void leave_run(const QString& folder);
  void leave_queue(const QString& machine);

 private:
  void start(const QStringList& arguments);
  void start_if_idle(const QStringList& arguments);

  Host& host_;
  std::map<QStringList, QPointer<FettleCommand>> commands_;
  std::set<QStringList> given_up_;
  std::set<QString> left_runs_;  ///< A scan that is under way may still report them.
};

}  // namespace fettle::ui
