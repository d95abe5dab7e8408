#pragma once

#include <QTimer>

#include "ui/models/run_list.h"
#include "ui/widgets/findings_view.h"
#include "ui/widgets/parts.h"

namespace fettle::ui {

/// The runs that wait in one machine's queue. It is hidden while there are none.
class QueueCard : public QFrame {
  Q_OBJECT

 public:
  /// `machine` is an SSH host, or empty for this one.
  QueueCard(RunList& runs, Host& host, const QString& machine);

 private:
  void ask_host(const QStringList& flags);
  void show_queue(const std::vector<QueuedRun>& queue);

  RunList& runs_;
  Host& host_;
  QString machine_;
  QTimer timer_;
  QPointer<FettleCommand> asking_;
  QLabel* waiting_ = paragraph("");
  FindingsView* refusals_ = new FindingsView;
};

}  // namespace fettle::ui
