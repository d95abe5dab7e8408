#pragma once

#include "ui/models/workspace.h"
#include "ui/widgets/parts.h"

namespace fettle::ui {

/// The foot of every set-up page: what would be trained, and the button that starts it.
class StartBar : public QFrame {
  Q_OBJECT

 public:
  explicit StartBar(Workspace& workspace);

 private:
  QWidget* make_notices();
  void refresh();
  void say_saved(const QString& path);
  QString describe_draft() const;

  Workspace& workspace_;
  Draft& draft_;
  QString saved_;  ///< Shown for a moment.
  QLabel* text_ = new ElidedLabel("muted");
  QPushButton* undo_ = button(tr("Undo “Start over”"), "undo_start_over");
  QPushButton* elsewhere_ = button(tr("Use another machine"), "use_host");
  QPushButton* fetch_ = button({}, "fetch_runtime");
  QPushButton* dismiss_ = button(tr("Dismiss"), "dismiss");
  QPushButton* start_ = button(tr("Start"), "start", "primary");
};

}  // namespace fettle::ui
