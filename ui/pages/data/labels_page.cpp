#include "ui/pages/data/labels_page.h"

#include <QSplitter>

#include "core/inspect/cleaned_copy.h"
#include "ui/models/format.h"
#include "ui/models/place.h"
#include "ui/pages/data/loop_tab.h"
#include "ui/pages/data/map_tab.h"
#include "ui/pages/data/review_panel.h"
#include "ui/pages/data/statistics.h"
#include "ui/widgets/findings_view.h"
#include "ui/widgets/kept_sizes.h"
#include "ui/widgets/theme.h"

namespace fettle::ui {

LabelsPage::LabelsPage(Draft& draft, DataSession& session, LabelAudit& audit, Labelling& labelling)
    : draft_(draft), session_(session), audit_(audit), labelling_(labelling), browser_(new RowBrowser(draft, session)) {
  QPushButton* save = button(tr("Save a cleaned copy…"), "save_cleaned");
  QHBoxLayout* top = row();
  top->addWidget(title_);
  top->addSpacing(theme().size("page"));
  top->addWidget(mode_bar_);
  top->addStretch();
  for (QWidget* action : {undo_, redo_, save}) top->addWidget(action);
  QVBoxLayout* page = column(this, "pad", "page");
  page->addLayout(top);
  add_empty_states(page);
  add_modes(page);

  QFrame* side = frame("card");
  column(side, "gap", "pad")->addWidget(make_side());
  panes_->setObjectName("inspector_panes");
  panes_->setProperty("role", "panes");
  panes_->setHandleWidth(theme().size("pad"));
  panes_->addWidget(browser_);
  panes_->addWidget(side);
  panes_->setCollapsible(0, false);
  panes_->setStretchFactor(0, 1);
  panes_->setSizes({theme().size("field") * 3, theme().size("field") * 8 / 5});
  keep_sizes(panes_, "inspector");
  link_review();

  connect(undo_, &QPushButton::clicked, &session.edits(), &LabelEdits::undo);
  connect(redo_, &QPushButton::clicked, &session.edits(), &LabelEdits::redo);
  connect(save, &QPushButton::clicked, this, [this] {
    if (!session_.view() || !session_.view()->whole) return;
    const std::vector<HasOwnCopy::CopyFormat> formats = copy_formats_of(*session_.view()->dataset.task);
    QStringList filters;
    for (const HasOwnCopy::CopyFormat& each : formats) filters << QString("%1 (*%2)").arg(each.name, each.extension);
    ask_for_path(
        this, PathKind::new_file, filters.join(";;"), [this](const QString& path) { save_cleaned_copy(path); },
        name_after(qt(draft_.config()[options::train]), QString("-cleaned") + formats[0].extension));
  });
  connect(&session, &DataSession::progressed, save,
          [this, save] { save->setEnabled(session_.view() && session_.view()->whole && !session_.is_reading()); });
  save->setEnabled(false);
  connect(&session, &DataSession::progressed, this, &LabelsPage::refresh);
  connect(&session, &DataSession::view_changed, this, &LabelsPage::refresh);
  refresh();
}

void LabelsPage::add_empty_states(QBoxLayout* parent) {
  QPushButton* choose = button(tr("Choose a file…"), "choose_labelled_file", "primary");
  QPushButton* mend = button(tr("Go to Data"), "go_to_data", "primary");
  no_file_ = empty_state("table", tr("There are no rows yet"),
                         tr("Choose a table of texts and labels, to read, check and mend them here."), choose);
  no_columns_ = empty_state("table", tr("The texts and labels were not found"),
                            tr("The Data page says why, and lets you choose their columns."), mend);
  reading_ = empty_state("table", tr("Reading…"), {});
  QPushButton* begin = button(tr("Label these texts"), "label_these_texts", "primary");
  no_labels_ = empty_state("table", tr("The texts have no labels"),
                           tr("Name the classes, and Fettle asks about the texts that teach it most."), begin);
  connect(begin, &QPushButton::clicked, this, &LabelsPage::begin_labelling);
  for (QWidget* state : {no_file_, no_columns_, no_labels_, reading_}) parent->addWidget(state, 1);
  connect(choose, &QPushButton::clicked, this,
          [this] { ask_for_data(this, [this](const QString& path) { Q_EMIT path_chosen(path); }); });
  connect(mend, &QPushButton::clicked, this, &LabelsPage::columns_wanted);
}

void LabelsPage::add_modes(QBoxLayout* parent) {
  auto* map = new MapTab(draft_, session_, audit_, labelling_);
  modes_->setObjectName("label_modes");
  modes_->addTab(panes_, tr("Rows", "tab"));
  modes_->addTab(new LoopTab(draft_, session_, labelling_), tr("Label texts"));
  modes_->addTab(map, tr("Map"));
  modes_->tabBar()->hide();
  modes_->setFocusPolicy(Qt::NoFocus);
  mode_bar_->setObjectName("label_modes_bar");
  mode_bar_->setAccessibleName(tr("View"));
  mode_bar_->setDrawBase(false);
  mode_bar_->setUsesScrollButtons(false);
  for (int tab = 0; tab < modes_->count(); ++tab) mode_bar_->addTab(modes_->tabText(tab));
  parent->addWidget(modes_, 1);
  connect(mode_bar_, &QTabBar::currentChanged, modes_, &QTabWidget::setCurrentIndex);
  connect(modes_, &QTabWidget::currentChanged, mode_bar_, &QTabBar::setCurrentIndex);
  // A view that is not ready has nothing to take the focus, which would then go to Start.
  connect(modes_, &QTabWidget::currentChanged, this, [this](int tab) {
    if (tab > 0 && isVisible() && !mode_bar_->hasFocus()) modes_->currentWidget()->setFocus();
  });
  connect(browser_, &RowBrowser::similar_wanted, this, [this, map](RowId id) {
    modes_->setCurrentWidget(map);
    map->find_similar(id);
  });
  connect(map, &MapTab::filter_wanted, this, [this](const RowFilter& filter) {
    modes_->setCurrentWidget(panes_);
    if (is_reviewing()) tabs_->setCurrentIndex(0);
    browser_->set_filter(filter);
  });
}

void LabelsPage::begin_labelling() {
  if (lacks_label_column(session_.view().get())) labelling_.loop.add_label_column();
  if (modes_->isHidden()) setFocus();
  modes_->setCurrentIndex(1);
}

/// While the review is on show, its card and the table are on the same row.
void LabelsPage::link_review() {
  browser_->set_suspects(audit_.suspects());
  connect(&audit_, &LabelAudit::suspects_changed, this, [this] {
    browser_->set_suspects(audit_.suspects());
    list_suspects();
  });
  connect(tabs_, &QTabWidget::currentChanged, this, &LabelsPage::list_suspects);
  connect(review_, &ReviewPanel::editing_wanted, browser_, &RowBrowser::begin_editing);
  connect(review_, &ReviewPanel::resumed, this, &LabelsPage::list_suspects);
  connect(&audit_, &LabelAudit::changed, this, [this] {
    if (is_reviewing()) browser_->select({0, audit_.current()->row});
  });
  connect(browser_, &RowBrowser::row_chosen, this, [this](RowId id) {
    if (const auto place = is_reviewing() ? audit_.suspects()->place_of(id) : std::nullopt) audit_.go_to(*place);
  });
}

bool LabelsPage::is_reviewing() const { return tabs_->currentWidget() == review_ && audit_.current() != nullptr; }

void LabelsPage::list_suspects() {
  if (!is_reviewing()) return;
  browser_->set_filter({tr("Suspects"), audit_.suspects()->rows()});
  browser_->select({0, audit_.current()->row});
}

QWidget* LabelsPage::make_side() {
  const auto filter = [this](RowFilter chosen) { browser_->set_filter(std::move(chosen)); };
  auto* findings_tab = new QWidget;
  QVBoxLayout* list = scrolling_column(findings_tab, nullptr);
  const auto of_data = [this] {
    Findings found = draft_.findings();
    std::erase_if(found,
                  [](const Finding& finding) { return !finding.option.starts_with("data.") && finding.file.empty(); });
    return found;
  };
  auto* findings = new FindingsView(draft_, of_data, FindingsView::Shape::narrow);
  QLabel* none = paragraph(tr("Nothing wrong was found."));
  list->addSpacing(theme().size("gap"));
  list->addWidget(findings);
  list->addWidget(none);
  list->addStretch();
  connect(findings, &FindingsView::rows_chosen, this, [this](const Finding& finding) {
    if (session_.view()) browser_->set_filter({message_of(finding), session_.view()->rows_of(finding)});
  });

  review_ = new ReviewPanel(session_, audit_);
  tabs_->setObjectName("inspector_tabs");
  tabs_->addTab(make_label_counts(session_, filter), tr("Counts"));
  tabs_->addTab(make_token_lengths(session_, filter), tr("Lengths"));
  tabs_->addTab(findings_tab, tr("Findings"));
  tabs_->addTab(review_, tr("Suspects"));
  connect(&draft_, &Draft::findings_changed, tabs_, [this, none, of_data] {
    const size_t count = of_data().size();
    none->setVisible(count == 0);
    tabs_->setTabText(2, count == 0 ? tr("Findings") : tr("Findings") + ' ' + number(static_cast<double>(count)));
  });
  return tabs_;
}

void LabelsPage::refresh() {
  undo_->setEnabled(session_.edits().can_undo());
  redo_->setEnabled(session_.edits().can_redo());
  const bool has_file = draft_.config().has(options::train);
  const bool has_rows = session_.view() && session_.view()->has_columns();
  no_file_->setVisible(!has_file && !has_rows);
  reading_->setVisible(has_file && !has_rows && session_.is_reading());
  const bool lacks_labels = lacks_label_column(session_.view().get());
  no_columns_->setVisible(has_file && !has_rows && !session_.is_reading() && !lacks_labels);
  no_labels_->setVisible(has_file && !has_rows && !session_.is_reading() && lacks_labels);
  modes_->setVisible(has_rows);
  if (!session_.is_reading()) {
    const bool has_modes = can_be_mapped(session_.view().get());
    mode_bar_->setVisible(has_modes);
    if (has_rows && !has_modes) modes_->setCurrentWidget(panes_);
    for (const int tab : {1, 2}) {
      if (has_rows && modes_->isTabVisible(tab) != has_modes) modes_->setTabVisible(tab, has_modes);
    }
  }
  title_->setText(step_names(draft_).at(static_cast<int>(Step::labels)));
  // Without labels there is nothing to count or to audit.
  for (const int tab : {0, tabs_->indexOf(review_)}) {
    if (tabs_->isTabVisible(tab) != (draft_.writes() == Writes::nothing && !draft_.searches()))
      tabs_->setTabVisible(tab, !tabs_->isTabVisible(tab));
  }
  if (!wanted_row_ || session_.is_reading()) return;
  modes_->setCurrentWidget(panes_);
  if (is_reviewing()) tabs_->setCurrentIndex(0);
  browser_->set_filter({tr("From the results"), std::vector{*std::exchange(wanted_row_, std::nullopt)}});
}

void LabelsPage::show_row(RowId id) {
  wanted_row_ = id;
  refresh();
}

void LabelsPage::save_cleaned_copy(const QString& path) {
  const auto write = [view = session_.view(), path] {
    if (view && view->whole) write_cleaned_copy(view->dataset, 0, path.toStdString());
    return Continuation();
  };
  in_background(this, write, [this](const Findings& errors) { draft_.set_notices(errors); });
}

}  // namespace fettle::ui
