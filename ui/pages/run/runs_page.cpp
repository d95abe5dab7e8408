#include "ui/pages/run/runs_page.h"

#include <QStyledItemDelegate>

#include "ui/models/format.h"
#include "ui/pages/run/queue_card.h"
#include "ui/widgets/findings_view.h"
#include "ui/widgets/kept_sizes.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/tables.h"

namespace fettle::ui {
namespace {

/// Runs change while a name is being typed, and a view would then put the old one back.
class PatientEditing : public QStyledItemDelegate {
 public:
  using QStyledItemDelegate::QStyledItemDelegate;

  void setEditorData(QWidget* editor, const QModelIndex& index) const override {
    if (!editor->property("modified").toBool()) QStyledItemDelegate::setEditorData(editor, index);
  }
};

}  // namespace

RunsPage::RunsPage(RunList& runs, Navigator& navigator, Host& host)
    : runs_(runs), navigator_(navigator), items_(runs), table_(table_view(&items_, "run_table", tr("All runs"))) {
  auto* errors = new FindingsView;
  QVBoxLayout* page = page_column(
      this, tr("All runs"), tr("Select two or more to compare them. Double-click a name or a note to change it."));
  page->addWidget(errors);
  page->addWidget(new QueueCard(runs, host, {}));
  if (!host.chosen().isEmpty()) page->addWidget(new QueueCard(runs, host, host.chosen()));
  QPushButton* set_up = button(tr("Set up a run"), "set_up_run", "primary");
  QPushButton* show_all = button(tr("Show all runs"), "clear_run_filter");
  no_runs_ = empty_state("table", tr("No runs yet"), tr("Choose a file of labelled texts, and press Start."), set_up);
  no_runs_->setObjectName("no_runs");
  no_match_ = empty_state("table", tr("No run matches"), tr("Try fewer words."), show_all);
  no_match_->setObjectName("no_matching_run");
  no_match_->setProperty("role", "");
  page->addWidget(no_runs_, 1);
  QVBoxLayout* card = add_card(page, {}, 1);
  add_filter(card);
  card->addWidget(table_, 1);
  card->addWidget(no_match_, 1);
  add_actions(card);
  set_up_table();

  connect(set_up, &QPushButton::clicked, this, [this] { navigator_.go_to_step(Step::data); });
  connect(show_all, &QPushButton::clicked, filter_, &QLineEdit::clear);
  // Hundreds of runs' outcomes may come in one by one.
  constexpr int refresh_ms = 100;
  auto* soon = new QTimer(this);
  soon->setSingleShot(true);
  connect(soon, &QTimer::timeout, this, &RunsPage::refresh);
  connect(&runs, &RunList::changed, soon, [soon] {
    if (!soon->isActive()) soon->start(refresh_ms);
  });
  connect(&runs, &RunList::failed, errors, &FindingsView::set_findings);
  refresh();
}

void RunsPage::set_up_table() {
  table_->setSortingEnabled(true);
  table_->setItemDelegate(new PatientEditing(this));
  table_->horizontalHeader()->setResizeContentsPrecision(20);
  table_->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed);
  table_->horizontalHeader()->setStretchLastSection(true);
  keep_sizes(table_->horizontalHeader(), "runs");
  add_run_menu(table_, runs_, navigator_);
  add_context_menu(table_, [this](QMenu& menu, const QModelIndex& clicked) {
    const auto rename = [this, name = QPersistentModelIndex(clicked.siblingAtColumn(RunList::name))] {
      table_->setCurrentIndex(name);
      table_->edit(name);
    };
    menu.addAction(tr("Rename"), this, rename)->setObjectName("rename_run");
  });
  connect(table_, &QTableView::doubleClicked, this, [this](const QModelIndex& index) {
    if (!index.flags().testFlag(Qt::ItemIsEditable)) navigator_.go_to_run(index.data(RunList::path_role).toString());
  });
}

void RunsPage::add_filter(QBoxLayout* parent) {
  filter_->setObjectName("run_filter");
  filter_->setPlaceholderText(tr("Filter by name, model, data or any value"));
  filter_->setAccessibleName(tr("Filter the runs"));
  filter_->addAction(Theme::icon("search"), QLineEdit::LeadingPosition);
  filter_->setFixedWidth(2 * theme().size("field"));
  count_->setObjectName("run_count");
  QHBoxLayout* line = row();
  line->addWidget(filter_);
  line->addStretch();
  line->addWidget(count_);
  parent->addLayout(line);
  connect(filter_, &QLineEdit::textChanged, this, [this](const QString& words) {
    items_.set_filter(words);
    refresh();
  });
}

void RunsPage::refresh() {
  const int shown = items_.rowCount();
  no_runs_->setVisible(runs_.entries().empty());
  table_->parentWidget()->setVisible(!runs_.entries().empty());
  table_->setVisible(shown > 0);
  no_match_->setVisible(shown == 0);
  count_->setText(tr("%1 of %2").arg(number(shown), number(runs_.rowCount({}))));
  fit_run_columns();
}

void RunsPage::fit_run_columns() {
  QHeaderView* header = table_->horizontalHeader();
  for (int column = 0; column < header->count(); ++column) {
    header->setSectionHidden(column, !runs_.is_telling(column));
    if (header->isSectionHidden(column)) continue;
    const QString name = runs_.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
    const int needed = std::max(fontMetrics().horizontalAdvance(name) + theme().size("page"),
                                static_cast<QAbstractItemView*>(table_)->sizeHintForColumn(column));
    const int widest = theme().size("field") * (column == RunList::name ? 6 : 3) / 4;
    header->resizeSection(column, column == RunList::score ? needed : std::min(needed, widest));
  }
  // The options that vary say more than these two.
  for (const int column : {RunList::started, RunList::note}) {
    if (column < header->count()) header->moveSection(header->visualIndex(column), header->count() - 1);
  }
}

void RunsPage::add_actions(QBoxLayout* parent) {
  QPushButton* open = button(tr("Open"), "open_selected");
  QPushButton* clone = button(tr("Clone"), "clone_selected");
  QPushButton* trash = button(tr("Move to the trash"), "trash");
  QPushButton* compare = button(tr("Compare"), "compare", "primary");
  QHBoxLayout* actions = row();
  for (QPushButton* action : {open, clone, trash}) actions->addWidget(action);
  actions->addStretch();
  actions->addWidget(compare);
  parent->addLayout(actions);
  connect(open, &QPushButton::clicked, this, [this] { navigator_.go_to_run(selected_runs(table_).value(0)); });
  connect(clone, &QPushButton::clicked, this, [this] { navigator_.clone(selected_runs(table_).value(0)); });
  connect(compare, &QPushButton::clicked, this, [this] {
    navigator_.go({Place::Kind::comparison, Step::data, selected_runs(table_)});
  });
  connect(trash, &QPushButton::clicked, this, [this] { ask_to_trash(this, runs_, selected_runs(table_)); });
  const auto enable = [this, open, clone, trash, compare] {
    const qsizetype count = selected_runs(table_).size();
    open->setEnabled(count == 1);
    clone->setEnabled(count == 1);
    trash->setEnabled(count > 0);
    compare->setEnabled(count > 1);
  };
  connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, &items_, enable);
  connect(&items_, &QAbstractItemModel::modelReset, this, enable);
  enable();
}

}  // namespace fettle::ui
