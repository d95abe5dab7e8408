#pragma once

#include <QTimer>

#include "ui/models/catalogue_marks.h"
#include "ui/models/data_session.h"
#include "ui/models/draft_command.h"
#include "ui/models/jobs.h"

namespace fettle::ui {

/// Runs pre-flight whenever the draft has stood still for a moment. It never downloads weights unless it is told to.
class LiveCheck : public QObject {
  Q_OBJECT

 public:
  LiveCheck(Draft& draft, DataSession& data, JobList& jobs);

  /// Such as "2x12GB"; empty for this machine's own.
  void plan_for(const QString& cards);
  const QString& cards() const { return cards_; }
  /// For when something other than the draft has changed, such as the host.
  void check_again();
  void download();
  /// LibTorch for this machine, or Fettle with LibTorch for the chosen host.
  void fetch_runtime();
  /// The same for a host, when this Fettle has no worker to send.
  void install_package(const QString& archive);

  /// Those of `fettle check --json`, for the cards that were asked for; null while there is none.
  const Json& plan() const { return plan_; }
  const Json& resolved_config() const { return resolved_; }
  /// About cards that are not here, so they stop no run.
  const Findings& planning_findings() const { return planning_findings_; }
  bool needs_download() const { return needs_download_; }
  CatalogueMarks& catalogue() { return catalogue_; }
  const DraftCommand& checking() const { return check_; }
  JobWatch& downloading() { return download_; }
  JobWatch& fetching_runtime() { return runtime_; }

 Q_SIGNALS:
  void changed();

 private:
  void check();
  void show_plan(const Json& answer);
  void show_answer(const Json& answer);

  Draft& draft_;
  DataSession& data_;
  Host& host_;
  QTimer timer_;
  DraftCommand check_;
  DraftCommand planning_;
  CatalogueMarks catalogue_;
  JobWatch download_;
  JobWatch runtime_;
  QString cards_;
  Json plan_;
  Json resolved_;
  Findings planning_findings_;
  bool needs_download_ = false;
};

}  // namespace fettle::ui
