#pragma once

#include "ui/models/label_edits.h"
#include "ui/models/opening.h"
#include "ui/models/place.h"
#include "ui/models/run_list.h"
#include "ui/models/setups.h"

namespace fettle::ui {

/// Which page is open, and what opening a path does to the draft and to that.
class Navigator : public QObject {
  Q_OBJECT

 public:
  Navigator(Draft& draft, Setups& setups, RunList& runs);

  const Place& place() const { return place_; }
  void go(const Place& place);
  void go_to_step(Step step) { go(Place::of(step)); }
  void go_to_run(const QString& run) { go(Place::of_run(run)); }
  void go_to_first_error();
  /// The newest run that is still going, if there is one.
  void go_to_live_run();
  /// The page that was open last time, unless its run is gone.
  void resume();

  /// A config, a run folder, a data file, or another tool's config.
  void open(const QString& path);
  void clone(const QString& run);
  /// A new set-up with the run's model, and no data yet.
  void continue_from(const QString& run);
  /// `row` counts the data rows of the file that the run was validated on.
  void inspect(const QString& run, int row);

  /// What was opened or saved, newest first.
  static QStringList recent();
  static void clear_recent();

 Q_SIGNALS:
  void moved();
  /// After `moved`, if that was to where the user left off.
  void resumed();
  /// A set-up was taken from a run on this SSH host.
  void machine_wanted(const QString& machine);
  void row_wanted(fettle::ui::RowId row);

 private:
  /// Reads in the background, and shows what went wrong if anything does.
  void load(const std::function<Opened()>& read, const std::function<void(const Opened&)>& then);
  void adopt(const Opened& opened);

  Draft& draft_;
  Setups& setups_;
  RunList& runs_;
  Place place_;
};

}  // namespace fettle::ui
