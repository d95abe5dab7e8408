#include "ui/results/try_tab.h"

#include <QEvent>

#include "ui/widgets/parts.h"

namespace fettle::ui {

TryTab::TryTab(const RunFollower& follower)
    : follower_(follower),
      empty_(empty_state("table", tr("There is no model yet"),
                         tr("The model can be tried once the run has completed or been stopped."))) {
  QVBoxLayout* tab = tab_column(this);
  tab->addWidget(empty_, 1);
  tab->addWidget(content_, 1);
  content_->installEventFilter(this);
  connect(&follower, &RunFollower::changed, this, [this] {
    refresh();
    if (!follower_.has_model()) unload_models();
  });
  refresh();
}

void TryTab::refresh() {
  empty_->setVisible(!follower_.has_model());
  content_->setVisible(follower_.has_model());
}

bool TryTab::eventFilter(QObject* watched, QEvent* event) {
  if (watched == content_ && event->type() == QEvent::Show) load_models();
  return false;
}

}  // namespace fettle::ui
