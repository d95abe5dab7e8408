#pragma once

#include "ui/models/background.h"
#include "ui/models/jobs.h"
#include "ui/models/run_follower.h"
#include "ui/models/servers.h"
#include "ui/models/snippets.h"
#include "ui/widgets/parts.h"

namespace fettle::ui {

/// Puts a run's model to work: converts it, serves it and uploads it.
class UseTab : public QWidget {
  Q_OBJECT

 public:
  UseTab(const RunFollower& follower, JobList& jobs, ModelServer& server);

  /// For a run on another machine: `card` is shown while the run has ended and its model is not here.
  void offer_fetch(QWidget* card);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  enum class Stage { unknown, unfinished, model_absent, usable };

  void look_for_model();
  void show_stage(Stage stage);
  void add_cards(const SampleRequest& sample);

  const RunFollower& follower_;
  JobList& jobs_;
  ModelServer& server_;
  CancellationToken looking_;
  Stage stage_ = Stage::unknown;
  QVBoxLayout* page_;
  QWidget* unfinished_;
  QWidget* absent_;
  QWidget* cards_ = nullptr;  ///< Made anew for each model, since a resumed run leaves another.
};

}  // namespace fettle::ui
