#pragma once

#include "core/training/queue.h"
#include "ui/models/jobs.h"

namespace fettle::ui {

/// Starts `fettle train` or `fettle resume` detached from the window, so that the run outlives it.
class RunStarter : public QObject {
  Q_OBJECT

 public:
  explicit RunStarter(JobList& jobs) : jobs_(jobs) {}

  /// Checks first, as a job, which also sends, downloads and tokenizes, and can be cancelled.
  void start(const Config& config);
  void resume(const RunFolder& run);
  void cancel();
  bool is_busy() const { return launching_ || (check_ && check_->is_busy()); }
  Json progress() const { return check_ ? check_->progress() : Json(); }

 Q_SIGNALS:
  void state_changed();
  void progressed(const fettle::Json& progress);
  void refused(const fettle::Findings& findings);
  void started(const QString& run);

 private:
  void launch(const Invocation& invocation, const RunFolder& run);

  JobList& jobs_;
  QPointer<BackgroundJob> check_;
  bool launching_ = false;
};

}  // namespace fettle::ui
