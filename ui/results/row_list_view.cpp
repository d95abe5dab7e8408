#include "ui/results/row_list_view.h"

#include <numeric>

#include "ui/models/format.h"
#include "ui/results/card_splitter.h"
#include "ui/widgets/tables.h"

namespace fettle::ui {

RowListView::RowListView(const char* name, const QString& accessible_name, int list_percent)
    : table_(table_view(&rows_, name, accessible_name)) {
  const ListAndDetail cards = list_above_detail(this, list_percent, name);
  heading_->setObjectName(QString(name) + "_heading");
  top_->addSpacing(theme().size("gap"));
  top_->addWidget(heading_, 1);
  cards.list->addLayout(top_);
  cards.list->addWidget(table_, 1);
  detail_ = cards.detail;

  table_->setSortingEnabled(true);
  connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this] {
    if (const std::optional<int> chosen = current_row()) show_row(*chosen);
  });
  connect(&rows_, &TextTable::modelReset, table_, [this] { table_->selectRow(0); });
}

void RowListView::set_heading(const QString& text, const QString& explanation) {
  heading_->setText(text);
  if (!explanation.isEmpty()) heading_->setToolTip(as_tooltip(explanation));
}

void RowListView::offer_inspection(const std::function<int64_t(int row)>& row_in_file) {
  QPushButton* inspect = button(tr("Open in the inspector"), "inspect_row");
  add_action(inspect);
  connect(inspect, &QPushButton::clicked, this, [this, row_in_file] {
    if (const std::optional<int> chosen = current_row())
      Q_EMIT inspection_wanted(static_cast<int>(row_in_file(*chosen)));
  });
  connect(table_, &QTableView::doubleClicked, inspect, &QPushButton::click);
}

void RowListView::fill(const QStringList& headers, size_t rows, const TextTable::Cell& cell, int first_figure) {
  rows_.fill(headers, rows, cell, first_figure);
  std::vector<int> texts(first_figure);
  std::iota(texts.begin(), texts.end(), 0);
  fit_columns(table_, texts);
}

std::optional<int> RowListView::current_row() const {
  const QModelIndex index = table_->currentIndex();
  return index.isValid() ? std::optional(rows_.source_row(index.row())) : std::nullopt;
}

}  // namespace fettle::ui
