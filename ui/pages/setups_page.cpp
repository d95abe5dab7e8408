#include "ui/pages/setups_page.h"

#include "ui/models/last_part.h"
#include "ui/widgets/question.h"
#include "ui/widgets/tables.h"

namespace fettle::ui {

SetupsPage::SetupsPage(Setups& setups, Navigator& navigator)
    : setups_(setups), navigator_(navigator), table_(table_view(&rows_, "setup_table", tr("Set-ups"))) {
  QVBoxLayout* page =
      page_column(this, tr("Set-ups"),
                  tr("The current set-up is always remembered. Give it a name to come back to it after others."));
  add_keeping(add_card(page));
  empty_ = empty_state("save", tr("No set-up has a name yet"), tr("Type one above, and press Keep."));
  page->addWidget(empty_, 1);
  add_list(add_card(page, {}, 1));
  connect(&setups, &Setups::changed, this, &SetupsPage::refresh);
  refresh();
}

void SetupsPage::showEvent(QShowEvent* /*event*/) { name_->setFocus(); }

void SetupsPage::add_keeping(QBoxLayout* card) {
  name_->setObjectName("setup_name");
  QHBoxLayout* line = row();
  line->addLayout(captioned(tr("Name for the current set-up"), name_), 1);
  line->addWidget(keep_, 0, Qt::AlignBottom);
  card->addLayout(line);
  connect(name_, &QLineEdit::textChanged, this, &SetupsPage::enable);
  connect(name_, &QLineEdit::returnPressed, keep_, &QPushButton::click);
  connect(keep_, &QPushButton::clicked, this, &SetupsPage::keep);
}

void SetupsPage::add_list(QBoxLayout* card) {
  list_ = card->parentWidget();
  table_->setSelectionMode(QAbstractItemView::SingleSelection);
  QHBoxLayout* actions = row();
  actions->addWidget(remove_);
  actions->addStretch();
  actions->addWidget(open_);
  card->addWidget(table_, 1);
  card->addLayout(actions);
  connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &SetupsPage::enable);
  connect(table_, &QTableView::doubleClicked, this, &SetupsPage::open_selected);
  connect(open_, &QPushButton::clicked, this, &SetupsPage::open_selected);
  connect(remove_, &QPushButton::clicked, this, &SetupsPage::confirm_removal);
  add_context_menu(table_, [this](QMenu& menu, const QModelIndex& /*clicked*/) {
    for (QPushButton* action : {open_, remove_}) menu.addAction(action->text(), action, &QPushButton::click);
  });
}

void SetupsPage::refresh() {
  named_ = setups_.named();
  rows_.fill({tr("Name"), tr("Data"), tr("Model"), tr("Kept")}, named_.size(), [named = named_](int row, int column) {
    const Setups::Named& setup = named.at(row);

    return QStringList{setup.name, last_part(setup.data), model_part(setup.model),
                       QLocale().toString(setup.kept, tr("d MMM HH:mm"))}
        .at(column);
  });
  fit_columns(table_, {0, 1, 2});
  empty_->setVisible(named_.empty());
  list_->setVisible(!named_.empty());
  enable();
}

void SetupsPage::enable() {
  keep_->setEnabled(!name_->text().trimmed().isEmpty());
  for (QPushButton* action : {open_, remove_}) action->setEnabled(!selected().isEmpty());
}

QString SetupsPage::selected() const { return table_->selectionModel()->selectedRows().value(0).data().toString(); }

void SetupsPage::keep() {
  const QString name = name_->text().simplified();
  const auto write = [this, name] {
    name_->setFocus();
    name_->clear();
    setups_.keep(name);
  };
  if (std::ranges::count(named_, name, &Setups::Named::name) == 0) return write();
  ask_question(this, tr("Replace the set-up “%1”?").arg(name), tr("The current set-up takes its place."),
               {{tr("Replace"), "confirm", write}, {tr("Cancel"), "cancel"}});
}

void SetupsPage::open_selected() {
  setups_.open(selected());
  navigator_.go_to_step(Step::data);
}

void SetupsPage::confirm_removal() {
  const auto remove = [this, name = selected()] {
    name_->setFocus();
    setups_.remove(name);
  };
  ask_question(this, tr("Delete the set-up “%1”?").arg(selected()), tr("Its data, label edits and runs stay."),
               {{tr("Delete"), "confirm", remove}, {tr("Cancel"), "cancel"}});
}

}  // namespace fettle::ui
