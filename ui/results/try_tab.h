#pragma once

#include <QWidget>

#include "ui/models/jobs.h"
#include "ui/models/run_follower.h"

namespace fettle::ui {

/// What every Try it does: it waits until the run has a model, and loads that only once the user looks.
class TryTab : public QWidget {
  Q_OBJECT

 protected:
  explicit TryTab(const RunFollower& follower);

  const RunFollower& follower() const { return follower_; }
  /// To be filled. It is hidden while there is no model.
  QWidget* content() const { return content_; }

  /// Called whenever the content comes into view.
  virtual void load_models() = 0;
  /// Called for a resumed run, which needs the memory and will leave another model.
  virtual void unload_models() = 0;

  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void refresh();

  const RunFollower& follower_;
  QWidget* empty_;
  QWidget* content_ = new QWidget;
};

/// For a task that needs another one than scores for a text; else null. It goes by the list in `registry.cpp`.
/// The follower must have read its run.
QWidget* make_own_try_tab(const RunFollower& follower, JobList& jobs);

}  // namespace fettle::ui
