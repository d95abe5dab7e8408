#pragma once

#include "ui/widgets/parts.h"

namespace fettle::ui {

/// From a line of `--progress json`. With none, or no total, the bar only shows that work goes on.
void show_fraction(QProgressBar* bar, const Json& progress);

/// The busy state of a command: what it is doing, how far it is, and a way to cancel it. Hidden while idle.
class TaskProgress : public QWidget {
  Q_OBJECT

 public:
  TaskProgress();

  void set_busy(bool busy);
  /// A line of `--progress json`, or null.
  void show_progress(const Json& progress);

  /// For anything with the signals `state_changed` and `progressed`, and with `is_busy`, `progress` and `cancel`.
  template <class Command>
  void follow(Command& command) {
    connect(&command, &Command::state_changed, this, [this, &command] { set_busy(command.is_busy()); });
    connect(&command, &Command::progressed, this, &TaskProgress::show_progress);
    connect(this, &TaskProgress::cancelled, &command, &Command::cancel);
    set_busy(command.is_busy());
    if (command.is_busy()) show_progress(command.progress());
  }

 Q_SIGNALS:
  void cancelled();

 private:
  bool busy_ = false;
  QLabel* text_ = new ElidedLabel("caption");
  QProgressBar* bar_ = progress_bar(tr("Progress"));
};

}  // namespace fettle::ui
