#include "ui/shell/sidebar.h"

#include <QScopedValueRollback>

#include "ui/shell/jobs_button.h"
#include "ui/shell/study_items.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/run_items.h"
#include "ui/widgets/theme.h"

namespace fettle::ui {

Sidebar::Sidebar(Workspace& workspace)
    : draft_(workspace.draft), runs_(workspace.runs), navigator_(workspace.navigator) {
  setProperty("role", "sidebar");
  setMinimumWidth(theme().size("field"));
  setMaximumWidth(2 * theme().size("sidebar"));
  steps_->setObjectName("steps");
  steps_->setAccessibleName(tr("New run"));
  steps_->addItems(step_names());
  const int pitch = theme().size("control") + theme().size("tight");
  for (int step = 0; step < steps_->count(); ++step) steps_->item(step)->setSizeHint({0, pitch});
  steps_->setFixedHeight(steps_->count() * pitch);
  run_view_->setObjectName("runs");
  run_view_->setAccessibleName(tr("Runs"));
  run_view_->setModel(new RunItems(runs_, this));
  add_run_menu(run_view_, runs_, navigator_);
  run_view_->setUniformItemSizes(true);
  run_view_->setModelColumn(RunList::brief);
  run_view_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  for (QListView* list : std::initializer_list<QListView*>{steps_, run_view_})
    list->setIconSize({theme().size("section"), theme().size("section")});
  QLabel* no_runs = label(tr("None yet"), "muted");
  no_runs->setIndent(theme().size("pad"));

  QHBoxLayout* brand = row(nullptr, "gap", "gap");
  brand->addWidget(new IconView(Theme::icon("fettle"), theme().size("page")));
  brand->addWidget(label("Fettle", "title"), 1);
  QVBoxLayout* inside = column(this, "gap", "pad");
  inside->addLayout(brand);
  inside->addWidget(label(tr("New run").toUpper(), "section"));
  inside->addWidget(steps_);
  inside->addSpacing(theme().size("gap"));
  inside->addWidget(label(tr("Runs").toUpper(), "section"));
  inside->addWidget(new StudyItems(workspace.studies, navigator_));
  inside->addWidget(no_runs);
  inside->addWidget(run_view_, 1);
  inside->addWidget(new JobsButton(workspace.jobs, navigator_));
  add_actions(inside);

  connect(steps_, &QListWidget::itemSelectionChanged, this, [this] {
    if (!marking_ && !steps_->selectedItems().isEmpty())
      navigator_.go_to_step(static_cast<Step>(steps_->row(steps_->selectedItems().first())));
  });
  connect(run_view_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
          [this](const QItemSelection& selected) {
            if (!marking_ && !selected.isEmpty()) navigator_.go_to_run(runs_.entries().at(selected.first().top()).path);
          });
  connect(&navigator_, &Navigator::moved, this, &Sidebar::mark_place);
  const auto show_if_empty = [no_runs, &workspace] {
    no_runs->setVisible(workspace.runs.entries().empty() && workspace.studies.entries().empty());
  };
  connect(&workspace.studies, &StudyList::changed, this, show_if_empty);
  connect(&runs_, &RunList::scanned, this, show_if_empty);
  connect(&runs_, &RunList::scanned, this, [this] {
    if (!marked_run_.isEmpty() && !run_view_->selectionModel()->hasSelection()) mark_run(marked_run_);
  });
  connect(&draft_, &Draft::findings_changed, this, &Sidebar::show_step_states);
  connect(&draft_, &Draft::automatic_values_changed, this, &Sidebar::show_step_states);
  show_step_states();
  mark_place();
}

void Sidebar::add_actions(QBoxLayout* parent) {
  QPushButton* all = button(tr("All runs"), "all_runs", "quiet");
  QPushButton* open = icon_button("folder", tr("Open a run…"));
  QPushButton* language = icon_button("language", tr("Language"));
  QPushButton* flip = icon_button("theme", tr("Light or dark"));
  connect(language, &QPushButton::clicked, this,
          [this, language] { Q_EMIT languages_wanted(language->mapToGlobal(QPoint())); });
  connect(all, &QPushButton::clicked, this, [this] { navigator_.go({Place::Kind::runs}); });
  connect(open, &QPushButton::clicked, this,
          [this] { ask_for_path(this, PathKind::folder, {}, [this](const QString& path) { navigator_.open(path); }); });
  connect(flip, &QPushButton::clicked, this, &Sidebar::theme_flipped);
  QHBoxLayout* actions = row(nullptr, nullptr);
  actions->addWidget(all, 1);
  for (QPushButton* action : {open, language, flip}) actions->addWidget(action);
  parent->addLayout(actions);
}

void Sidebar::mark_place() {
  const Place& place = navigator_.place();
  // In a list that has been left, the next letter typed would choose one of its pages.
  if ((steps_->hasFocus() && place.kind != Place::Kind::step) ||
      (run_view_->hasFocus() && place.kind != Place::Kind::run))
    setFocus();
  if (place.kind == Place::Kind::step) return mark_step(place.step);
  mark_run(place.kind == Place::Kind::run ? place.runs.first() : QString());
}

void Sidebar::mark_step(Step step) {
  marked_run_.clear();
  run_view_->clearSelection();
  const QScopedValueRollback quiet(marking_, true);
  steps_->setCurrentRow(static_cast<int>(step), QItemSelectionModel::ClearAndSelect);
}

void Sidebar::mark_run(const QString& path) {
  marked_run_ = path;
  const QScopedValueRollback quiet(marking_, true);
  steps_->clearSelection();
  const auto& entries = runs_.entries();
  const auto found =
      std::find_if(entries.begin(), entries.end(), [&](const RunList::Entry& entry) { return entry.path == path; });
  run_view_->selectionModel()->setCurrentIndex(
      run_view_->model()->index(static_cast<int>(found - entries.begin()), RunList::brief),
      QItemSelectionModel::ClearAndSelect);
}

void Sidebar::show_step_states() {
  for (int step = 0; step < steps_->count(); ++step) {
    const Findings found = findings_of_step(draft_, static_cast<Step>(step));
    QIcon icon = draft_.config().has(options::train) ? Theme::icon("done", "accent") : Theme::icon("pending");
    if (!found.empty() && found.front().severity != Severity::info) icon = Theme::icon(found.front().severity);
    steps_->item(step)->setText(step_names(draft_).at(step));
    steps_->item(step)->setIcon(static_cast<Step>(step) == Step::exporting ? Theme::icon("save") : icon);
  }
}

}  // namespace fettle::ui
