#include "ui/pages/data/row_browser.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QShortcut>

#include "ui/models/saved_state.h"
#include "ui/models/text_vectors.h"
#include "ui/pages/data/label_box.h"
#include "ui/widgets/kept_sizes.h"
#include "ui/widgets/span_text.h"
#include "ui/widgets/tables.h"

namespace fettle::ui {
namespace {

/// For the columns that are left out unless the user asks, so that the text has the room. Null for the others.
const char* shown_key(RowsModel::Field field) {
  if (field == RowsModel::Field::split) return "inspector/shows_split";
  return field == RowsModel::Field::tokens ? "inspector/shows_tokens" : nullptr;
}

}  // namespace

RowBrowser::RowBrowser(Draft& draft, DataSession& session)
    : QSplitter(Qt::Vertical),
      session_(session),
      rows_(session, RowsModel::Layout::as_used),
      table_(table_view(&rows_, "inspected_rows", tr("Rows"))),
      detail_(new RowDetail(draft, session, rows_)) {
  setObjectName("row_panes");
  setProperty("role", "panes");
  setHandleWidth(theme().size("pad"));
  setChildrenCollapsible(false);
  for (int pane = 0; pane < 2; ++pane) addWidget(frame("card"));
  QVBoxLayout* above = column(widget(0), "gap", "pad");
  add_search(above);
  above->addWidget(table_, 1);
  QVBoxLayout* below = column(widget(1), "gap", "pad");
  below->addWidget(detail_, 1);
  add_editing(below);
  setStretchFactor(0, 1);
  setSizes({theme().size("field") * 3 / 2, theme().size("field")});
  keep_sizes(this, "inspected_row");

  QHeaderView* header = table_->horizontalHeader();
  table_->setSortingEnabled(true);
  table_->setItemDelegate(new SpanDelegate(table_));
  table_->installEventFilter(this);
  header->setContextMenuPolicy(Qt::CustomContextMenu);
  keep_sizes(header, "inspected_rows");
  connect(header, &QWidget::customContextMenuRequested, this, &RowBrowser::offer_columns);
  connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &RowBrowser::show_current);
  connect(&rows_, &RowsModel::modelReset, this, &RowBrowser::show_rows);
  connect(&session, &DataSession::view_changed, this, [this](bool same_tables) {
    if (same_tables) return;
    wanted_.reset();
    show_rows();
  });
  show_rows();
}

// The panes refer to the model, which would otherwise go first.
RowBrowser::~RowBrowser() {
  table_->selectionModel()->disconnect(this);
  while (count() > 0) delete widget(0);
}

void RowBrowser::add_search(QBoxLayout* parent) {
  auto* search = new QLineEdit;
  search->setObjectName("search");
  search->setPlaceholderText(tr("Search"));
  search->setAccessibleName(tr("Search"));
  search->setClearButtonEnabled(true);
  count_->setObjectName("row_count");
  filter_->setIcon(Theme::icon("close"));
  filter_->setToolTip(tr("Show all rows"));
  connect(search, &QLineEdit::textChanged, &rows_, &RowsModel::set_search);
  connect(filter_, &QPushButton::clicked, this, [this] { set_filter({}); });
  connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, search, qOverload<>(&QWidget::setFocus));
  QHBoxLayout* line = row();
  line->addWidget(search, 1);
  line->addWidget(filter_);
  line->addWidget(count_);
  parent->addLayout(line);
}

void RowBrowser::add_editing(QBoxLayout* parent) {
  set_up_label_box(new_label_, session_, "new_label");
  new_label_->lineEdit()->setPlaceholderText(tr("Type a label, then Return"));
  QPushButton* relabel = button(tr("Relabel"), "relabel");
  QPushButton* drop = button(tr("Drop"), "drop");
  QPushButton* restore = button(tr("Restore"), "restore");
  restore->setToolTip(tr("Takes back the edits to the selected rows."));
  connect(relabel, &QPushButton::clicked, this, [this] {
    if (const auto typed = typed_label(new_label_, session_)) edit_selection(typed);
  });
  connect(new_label_->lineEdit(), &QLineEdit::returnPressed, this, [this] {
    const auto typed = typed_label(new_label_, session_);
    if (typed && !new_label_->currentText().isEmpty()) edit_and_move_on(typed);
  });
  connect(drop, &QPushButton::clicked, this, [this] { edit_selection(std::optional<Json>(std::in_place)); });
  connect(restore, &QPushButton::clicked, this, [this] { edit_selection(std::nullopt); });
  connect(new QShortcut(QKeySequence::Delete, table_, nullptr, nullptr, Qt::WidgetShortcut), &QShortcut::activated,
          this, [this] { edit_and_move_on(std::optional<Json>(std::in_place)); });
  add_context_menu(table_, [this, drop, restore](QMenu& menu, const QModelIndex& clicked) {
    if (can_be_mapped(session_.view().get())) {
      menu.addAction(tr("Find similar"), this, [this, id = rows_.row_at(clicked.row())] { Q_EMIT similar_wanted(id); })
          ->setObjectName("similar_rows");
    }
    if (takes_typed_labels())
      menu.addAction(tr("Relabel…"), this, [this] { new_label_->setFocus(); })->setObjectName("relabel_rows");
    for (QPushButton* same : {drop, restore})
      menu.addAction(same->text(), same, &QPushButton::click)->setObjectName(same->objectName() + "_rows");
  });
  auto* editing = new QWidget;
  QHBoxLayout* line = row(editing);
  line->addWidget(new_label_, 1);
  line->addStretch();
  for (QPushButton* action : {relabel, drop, restore}) line->addWidget(action);
  parent->addWidget(editing);
  const auto enable = [this, editing, relabel] {
    for (QWidget* part : std::initializer_list<QWidget*>{new_label_, relabel}) part->setVisible(takes_typed_labels());
    editing->setEnabled(table_->selectionModel()->hasSelection() && session_.edits().is_ready());
  };
  connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, editing, enable);
  connect(&rows_, &RowsModel::modelReset, editing, enable);
  connect(&session_, &DataSession::view_changed, editing, enable);
  connect(&session_.edits(), &LabelEdits::changed, editing, enable);
  enable();
}

/// Typing in the table begins a label, and Return goes to a view that edits.
bool RowBrowser::eventFilter(QObject* /*table*/, QEvent* event) {
  if (event->type() != QEvent::KeyPress || !new_label_->isEnabled()) return false;
  const auto* key = static_cast<QKeyEvent*>(event);
  if (!takes_typed_labels()) return (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter) && begin_editing();
  const QString text = key->text().trimmed();
  if (text.isEmpty() || !text[0].isPrint() || key->modifiers().testFlag(Qt::ControlModifier)) return false;
  new_label_->setFocus();
  new_label_->clearEditText();
  QCoreApplication::sendEvent(new_label_, event);
  return true;
}

void RowBrowser::set_filter(RowFilter filter) {
  if (filter.rows) table_->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
  rows_.set_filter(std::move(filter));
}

void RowBrowser::set_suspects(const std::shared_ptr<const Suspects>& suspects) {
  rows_.set_suspects(suspects);
  has_suspects_ = suspects && !suspects->all().empty();
  show_columns();
  table_->viewport()->update();
  detail_->refresh();
}

void RowBrowser::select(RowId id) {
  wanted_ = id;
  const int place = rows_.place_of(id);
  if (place < 0 || place == table_->currentIndex().row()) return;
  const QScopedValueRollback guard(selecting_, true);
  const QModelIndex index = rows_.index(place, 0);
  table_->selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
  table_->scrollTo(index);
}

void RowBrowser::show_current(const QModelIndex& current) {
  detail_->show_row(current.isValid() ? std::optional(rows_.row_at(current.row())) : std::nullopt);
  if (selecting_ || !current.isValid()) return;
  wanted_ = rows_.row_at(current.row());
  Q_EMIT row_chosen(*wanted_);
}

void RowBrowser::offer_columns(const QPoint& at) {
  auto* menu = new QMenu(this);
  menu->setObjectName("column_menu");
  menu->setAttribute(Qt::WA_DeleteOnClose);
  for (int column = 0; column < rows_.columnCount(); ++column) {
    const char* key = shown_key(rows_.columns()[column].field);
    if (key == nullptr) continue;
    QAction* action = menu->addAction(rows_.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
    action->setCheckable(true);
    action->setChecked(!table_->isColumnHidden(column));
    connect(action, &QAction::toggled, this, [this, key](bool shown) {
      saved_state().set(key, shown);
      show_columns();
    });
  }
  menu->popup(table_->horizontalHeader()->mapToGlobal(at));
}

void RowBrowser::show_columns() {
  using enum RowsModel::Field;
  std::vector<int> texts;
  for (int column = 0; column < rows_.columnCount(); ++column) {
    const RowsModel::Field field = rows_.columns()[column].field;
    const bool unwanted = shown_key(field) != nullptr && !saved_state().get(shown_key(field), false);
    table_->setColumnHidden(column, unwanted || (field == doubt && !has_suspects_));
    if (field == text || field == pair || field == rejected || (field == RowsModel::Field::label && writes()))
      texts.push_back(column);
  }
  fit_columns(table_, texts);
}

void RowBrowser::show_rows() {
  count_->setText(tr("Rows: %1").arg(number(rows_.rowCount())));
  filter_->setVisible(!rows_.filter().name.isEmpty());
  filter_->setText(
      fontMetrics().elidedText(rows_.filter().name, Qt::ElideRight, theme().size("field")).replace('&', "&&"));
  show_columns();
  if (!table_->currentIndex().isValid()) detail_->show_row({});
  if (rows_.rowCount() == 0) return;
  const std::optional<RowId> wanted = wanted_;
  select(wanted && rows_.place_of(*wanted) >= 0 ? *wanted : rows_.row_at(0));
  wanted_ = wanted;
}

void RowBrowser::edit_selection(const std::optional<Json>& label) {
  const auto& view = session_.view();
  if (!view || view->dataset.sources[0].table.is_start_only) return;
  std::vector<RowId> chosen;
  for (const QItemSelectionRange& range : table_->selectionModel()->selection()) {
    for (int row = range.top(), last = range.bottom(); row <= last; ++row) chosen.push_back(rows_.row_at(row));
  }
  session_.edits().set_label({view, &view->dataset}, std::move(chosen), label);
}

void RowBrowser::edit_and_move_on(const std::optional<Json>& label) {
  edit_selection(label);
  int next = 0;
  for (const QItemSelectionRange& range : table_->selectionModel()->selection())
    next = std::max(next, range.bottom() + 1);
  new_label_->setCurrentIndex(-1);
  new_label_->clearEditText();
  table_->setFocus();
  if (next == rows_.rowCount()) return;
  table_->selectionModel()->setCurrentIndex(rows_.index(next, 0),
                                            QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

}  // namespace fettle::ui
