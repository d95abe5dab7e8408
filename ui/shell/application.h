#pragma once

#include <QApplication>

#include "core/base/finding.h"

namespace fettle::ui {

/// Pages read runs' files and hosts' answers as Fettle writes them, and throw at one that is otherwise. That ends the
/// handling of one event, and not the program.
class Application : public QApplication {
  Q_OBJECT

 public:
  using QApplication::QApplication;

  bool notify(QObject* receiver, QEvent* event) override;

 Q_SIGNALS:
  /// Once the event loop has been reached again.
  void failed(const fettle::Findings& findings);
};

}  // namespace fettle::ui
