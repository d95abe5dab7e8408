#include "ui/shell/application.h"

namespace fettle::ui {

bool Application::notify(QObject* receiver, QEvent* event) {
  try {
    return QApplication::notify(receiver, event);
  } catch (const std::exception& error) {
    const auto tell = [this, found = findings_of(error)] { Q_EMIT failed(found); };
    QMetaObject::invokeMethod(this, tell, Qt::QueuedConnection);
    return true;
  }
}

}  // namespace fettle::ui
