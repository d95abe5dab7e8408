#include "ui/pages/study/study_page.h"

#include <QDesktopServices>
#include <QTabBar>
#include <QUrl>

#include "core/search/findings.h"
#include "ui/models/format.h"
#include "ui/pages/study/search_outcome.h"
#include "ui/results/results_panel.h"
#include "ui/widgets/run_items.h"
#include "ui/widgets/theme.h"

namespace fettle::ui {
namespace {

/// What pre-flight said of the data stands on each run's own page.
Findings findings_of_study(const StudyList::Entry& entry) {
  Findings found = entry.study.findings;
  std::erase_if(found, [](const Finding& finding) {
    return finding.severity != Severity::error && (!finding.option.empty() || !finding.file.empty());
  });
  append(found, entry.errors);
  return found;
}

}  // namespace

StudyPage::StudyPage(QString path, StudyList& studies, Navigator& navigator)
    : path_(std::move(path)), studies_(studies), navigator_(navigator), link_(new LinkBar(path_, studies.jobs())) {
  QVBoxLayout* page = column(this, "gap", "page");
  add_header(page);
  auto* runs = new QWidget;
  content_ = scrolling_column(runs, nullptr);
  content_->setContentsMargins(0, theme().size("pad"), theme().size("tight"), 0);
  content_->addWidget(findings_);
  content_->addWidget(plots_);
  add_card(content_)->addWidget(trials_);
  content_->addStretch();
  tabs_->setObjectName("study_tabs");
  tabs_->setTabBarAutoHide(true);
  tabs_->addTab(runs, tr("Folds"));
  page->addWidget(tabs_, 1);

  connect(trials_, &TrialTable::run_wanted, &navigator, &Navigator::open);
  connect(&studies, &StudyList::changed, this, &StudyPage::refresh);
  connect(&studies, &StudyList::failed, findings_, &FindingsView::set_findings);
  studies.remember(path_);
  refresh();
}

void StudyPage::add_header(QBoxLayout* parent) {
  QPushButton* folder = button(tr("Open folder"), "open_folder");
  folder->setToolTip(as_tooltip(path_));
  status_->setObjectName("study_status");
  QHBoxLayout* top = row();
  top->addWidget(title_, 1);
  top->addWidget(status_icon_);
  top->addWidget(status_);
  top->addSpacing(theme().size("gap"));
  for (QPushButton* action : {folder, trash_, stop_, resume_}) top->addWidget(action);
  for (QPushButton* action : {trash_, stop_, resume_}) action->hide();
  parent->addLayout(top);

  bar_->setRange(0, 1000);
  subtitle_->setMaximumWidth(2 * theme().size("field"));
  spent_->setMinimumWidth(theme().size("sidebar"));
  spent_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  QHBoxLayout* progress = row(nullptr, "section");
  progress->addWidget(subtitle_);
  progress->addWidget(bar_, 1);
  progress->addWidget(spent_);
  parent->addLayout(progress);
  parent->addWidget(link_);

  connect(folder, &QPushButton::clicked, this, [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(path_)); });
  connect(stop_, &QPushButton::clicked, this, [this] { studies_.stop(path_); });
  connect(resume_, &QPushButton::clicked, this, [this] { studies_.resume(path_); });
  connect(trash_, &QPushButton::clicked, this, [this] {
    std::vector<const MirrorState*> mirrors;
    if (shown_->mirror) mirrors.push_back(&*shown_->mirror);
    ask_before_trashing(this, tr("Move this to the trash, with all its runs and their models?"), title_->text(),
                        mirrors,
                        [studies = &studies_, path = path_](HostCopy copy) { studies->move_to_trash(path, copy); });
  });
}

void StudyPage::refresh() {
  const auto entry = studies_.find(path_);
  if (entry == shown_) return;
  shown_ = entry;
  if (!entry) return navigator_.go({Place::Kind::runs});  // Its folder is gone.
  show_state(*entry);
  findings_->set_findings(findings_of_study(*entry));
  if (!entry->errors.empty()) return;
  try {
    const std::string winner = entry->answer.value(Json::json_pointer("/best/name"), "");
    plots_->setVisible(entry->is_search());
    if (entry->is_search()) plots_->show_trials(entry->study, winner);
    trials_->show_trials(entry->study, winner);
    if (entry->status == RunStatus::completed && !std::exchange(has_result_, true)) show_result(*entry);
  } catch (const Json::exception&) {
    findings_->set_findings({findings::study_damaged().in(entry->study.summary())});
  }
}

void StudyPage::show_state(const StudyList::Entry& entry) {
  const Study& study = entry.study;
  const bool live = is_going(entry.status);
  const bool is_heard = entry.status == RunStatus::running;
  title_->setText(entry.name());
  subtitle_->setText(setting_in_words(options::model_name, study.model));
  status_icon_->set_icon(Theme::icon(entry.status));
  status_->setText(is_heard && entry.is_stopping ? tr("Saving…") : status_name(entry.status, entry.mirror));
  link_->show_link(entry.status, entry.mirror);
  stop_->setVisible(live);
  stop_->setEnabled(!entry.is_stopping);
  resume_->setVisible(!live && entry.status != RunStatus::completed && entry.errors.empty());
  trash_->setVisible(!is_heard);
  bar_->setValue(static_cast<int>(bar_->maximum() * study.progress()));
  spent_->setText(
      live && study.seconds == 0
          ? tr("Waiting for a free device")
          : tr("%1 steps in %2").arg(number(static_cast<double>(study.steps())), duration_in_words(study.seconds)));
}

void StudyPage::show_result(const StudyList::Entry& entry) {
  if (entry.is_search()) {
    auto* outcome = new SearchOutcome(entry.answer);
    connect(outcome, &SearchOutcome::run_wanted, &navigator_, &Navigator::open);
    connect(outcome, &SearchOutcome::clone_wanted, &navigator_, &Navigator::clone);
    return content_->insertWidget(0, outcome);
  }
  auto* tab = new QWidget;
  auto* results = new ResultsPanel;
  tab_column(tab)->addWidget(results);
  results->show_set({ScoredSet::Kind::file, entry.study.folder});
  tabs_->setCurrentIndex(tabs_->insertTab(0, tab, tr("Results")));
}

}  // namespace fettle::ui
