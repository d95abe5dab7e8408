#include "ui/shell/study_items.h"

#include <QScopedValueRollback>

#include "ui/models/format.h"
#include "ui/widgets/theme.h"

namespace fettle::ui {

StudyItems::StudyItems(StudyList& studies, Navigator& navigator) : studies_(studies), navigator_(navigator) {
  setObjectName("studies");
  setAccessibleName(tr("Searches and cross-validations"));
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setIconSize({theme().size("section"), theme().size("section")});
  connect(this, &QListWidget::itemSelectionChanged, this, [this] {
    if (!marking_ && !selectedItems().isEmpty())
      navigator_.go(Place::of_study(selectedItems().first()->data(Qt::UserRole).toString()));
  });
  connect(&studies, &StudyList::changed, this, &StudyItems::refresh);
  connect(&navigator, &Navigator::moved, this, &StudyItems::refresh);
  hide();
  QTimer::singleShot(0, this, &StudyItems::refresh);  // Once it has a parent, or showing it would open a window.
}

void StudyItems::refresh() {
  constexpr int most_shown = 3;
  const QScopedValueRollback quiet(marking_, true);
  const int pitch = theme().size("control") + theme().size("tight");
  const auto wanted = static_cast<int>(studies_.entries().size());
  while (count() > wanted) delete takeItem(count() - 1);
  while (count() < wanted) addItem(QString());
  for (int place = 0; place < wanted; ++place) {
    const StudyList::Entry& entry = *studies_.entries()[place];
    const QDateTime started = QDateTime::fromSecsSinceEpoch(std::llround(entry.study.started));
    QListWidgetItem* own = item(place);
    own->setText(entry.name());
    own->setIcon(Theme::icon(entry.status));
    own->setToolTip(as_tooltip(entry.name() + '\n' + status_name(entry.status) + " · " +
                               QLocale().toString(started, tr("d MMM HH:mm"))));
    own->setData(Qt::UserRole, entry.path);
    own->setSizeHint({0, pitch});
    own->setSelected(navigator_.place() == Place::of_study(entry.path));
  }
  setFixedHeight(std::min(wanted, most_shown) * pitch);
  setVisible(wanted > 0);
}

}  // namespace fettle::ui
