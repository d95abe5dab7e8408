#include "ui/pages/data/map_selection.h"

#include "ui/pages/data/label_box.h"
#include "ui/widgets/tables.h"

namespace fettle::ui {

MapSelection::MapSelection(DataSession& session)
    : session_(session),
      rows_(session, RowsModel::Layout::as_used),
      table_(table_view(&rows_, "chosen_rows", tr("Chosen rows"))) {
  heading_->setObjectName("chosen_heading");
  QPushButton* close = icon_button("close", tr("Clear the selection"));
  close->setObjectName("choose_none");
  QHBoxLayout* top = row();
  top->addWidget(heading_, 1);
  top->addWidget(close);
  QVBoxLayout* inside = column(this);
  inside->addLayout(top);
  inside->addWidget(table_, 1);
  add_actions(inside);
  connect(close, &QPushButton::clicked, this, &MapSelection::cleared);
  connect(&rows_, &RowsModel::modelReset, this, &MapSelection::show_columns);
  connect(&session, &DataSession::view_changed, this, &MapSelection::show_columns);  // New labels may be wider.
  connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &MapSelection::enable_actions);
  add_context_menu(table_, [this](QMenu& menu, const QModelIndex& clicked) {
    menu.addAction(similar_->text(), this, [this, id = rows_.row_at(clicked.row())] { Q_EMIT similar_wanted(id); })
        ->setObjectName("similar_rows");
  });
}

void MapSelection::add_actions(QBoxLayout* parent) {
  set_up_label_box(new_label_, session_, "chosen_label");
  QPushButton* filter = button(tr("Show in Rows"), "filter_chosen");
  connect(relabel_, &QPushButton::clicked, this, [this] {
    const auto& view = session_.view();
    const std::optional<Json> typed = typed_label(new_label_, session_);
    if (!typed || new_label_->currentText().isEmpty()) return;
    session_.edits().set_label({view, &view->dataset}, targets(), typed);
    table_->setFocus();  // In the box, Ctrl+Z would undo the typing and leave the labels.
  });
  connect(new_label_->lineEdit(), &QLineEdit::returnPressed, relabel_, &QPushButton::click);
  connect(similar_, &QPushButton::clicked, this, [this] { Q_EMIT similar_wanted(targets().at(0)); });
  connect(filter, &QPushButton::clicked, this, [this] { Q_EMIT filter_wanted(rows_.filter()); });
  QHBoxLayout* editing = row(nullptr, "tight");
  editing->addWidget(new_label_, 1);
  editing->addWidget(relabel_);
  QHBoxLayout* others = row(nullptr, "tight");
  others->addWidget(similar_);
  others->addWidget(filter);
  parent->addLayout(editing);
  parent->addLayout(others);
}

void MapSelection::show_rows(RowFilter chosen) {
  heading_->setText(chosen.name);
  heading_->setToolTip(as_tooltip(chosen.name));
  table_->clearSelection();
  rows_.set_filter(std::move(chosen));
  enable_actions();
}

std::vector<RowId> MapSelection::targets() const {
  std::vector<RowId> ids;
  for (const QItemSelectionRange& range : table_->selectionModel()->selection()) {
    for (int row = range.top(), last = range.bottom(); row <= last; ++row) ids.push_back(rows_.row_at(row));
  }
  return ids.empty() ? rows_.filter().rows.value_or(ids) : ids;
}

void MapSelection::show_columns() {
  using enum RowsModel::Field;
  for (int column = 0; column < rows_.columnCount(); ++column) {
    const RowsModel::Field field = rows_.columns()[column].field;
    table_->setColumnHidden(column, field != text && field != RowsModel::Field::label);
  }
  if (rows_.columnCount() > 0) fit_columns(table_, {1}, theme().size("field") * 3 / 5);
  enable_actions();
}

void MapSelection::enable_actions() {
  const size_t count = targets().size();
  relabel_->setText(tr("Relabel %1").arg(number(static_cast<double>(count))));
  relabel_->setEnabled(count > 0);
  similar_->setEnabled(count == 1);
}

}  // namespace fettle::ui
