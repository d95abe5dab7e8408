#include "ui/pages/run/run_page.h"

#include <QDesktopServices>
#include <QTabWidget>
#include <QUrl>

#include "ui/models/format.h"
#include "ui/models/run_list.h"
#include "ui/pages/run/progress_tab.h"
#include "ui/pages/run/results_tab.h"
#include "ui/pages/run/scores_tab.h"
#include "ui/pages/run/slices_tab.h"
#include "ui/pages/use/use_tab.h"
#include "ui/results/try_tab.h"
#include "ui/widgets/run_items.h"
#include "ui/widgets/tables.h"

namespace fettle::ui {
namespace {

/// Empty while a live run does nothing else.
QString work_besides_steps(const RunFollower& follower) {
  const History& history = follower.history();
  if (history.comparing) return RunPage::tr("Scoring the untuned model…");
  if (history.mining) return RunPage::tr("Mining hard negatives…");
  if (history.answering) return RunPage::tr("Answering rows…");
  if (history.testing) return RunPage::tr("Scoring the test file…");
  if (follower.is_stopping()) return RunPage::tr("Saving…");
  if (!history.referencing) return {};
  return RunPage::tr("Scoring the rows with the starting model… %1 %").arg(number(100 * *history.referencing));
}

}  // namespace

RunPage::RunPage(const RunFolder& run, JobList& jobs, const RunList& runs, ModelServer& server)
    : follower_(jobs.host(), run),
      starter_(jobs),
      runs_(runs),
      report_(new ReportButton(run, jobs)),
      link_(new LinkBar(qt(run.path().string()), jobs)) {
  QVBoxLayout* page = column(this, "gap", "page");
  add_header(page);
  auto* results = new ResultsTab(follower_, jobs);
  auto* trying = new ScoresTab(follower_, jobs);
  auto* slices = new SlicesTab;
  auto* use = new UseTab(follower_, jobs, server);
  auto* tabs = new QTabWidget;
  tabs->setObjectName("run_tabs");
  tabs->addTab(new ProgressTab(follower_, runs), tr("Progress"));
  tabs->addTab(results, tr("Results"));
  trying_->addWidget(trying);
  tabs->addTab(trying_, tr("Try it"));
  tabs->addTab(slices, tr("Where it fails"));
  tabs->addTab(use, tr("Use"));
  tabs->addTab(make_config_tab(), tr("Config"));
  tabs->addTab(make_logs_tab(), tr("Logs"));
  page->addWidget(tabs_ = tabs, 1);
  tabs->setCornerWidget(results->tools());
  results->tools()->hide();
  connect(tabs, &QTabWidget::currentChanged, results, [tabs, results, slices] {
    results->tools()->setVisible(tabs->currentWidget() == results || tabs->currentWidget() == slices);
  });
  connect(results, &ResultsTab::results_shown, slices, &SlicesTab::set_results);

  connect(results, &ResultsTab::model_changed, trying, &ScoresTab::forget_model);
  connect(results, &ResultsTab::model_changed, &server, &ModelServer::reload);
  connect(results, &ResultsTab::inspection_wanted, this,
          [this](int row) { Q_EMIT inspection_wanted(qt(follower_.run().path().string()), row); });
  connect(results, &ResultsTab::clone_wanted, this,
          [this] { Q_EMIT clone_wanted(qt(follower_.run().path().string())); });
  connect(results, &ResultsTab::cross_validation_wanted, this,
          [this] { Q_EMIT cross_validation_wanted(qt(follower_.run().path().string())); });
  connect(results, &ResultsTab::progress_wanted, tabs, [tabs] { tabs->setCurrentIndex(0); });
  // Only on a click, since the arrow keys must be able to pass through the tab.
  const auto await_typing = [this] {
    if (trying_->isVisible()) trying_->currentWidget()->setFocus();
  };
  connect(tabs, &QTabWidget::tabBarClicked, trying, await_typing, Qt::QueuedConnection);
  connect(&runs, &RunList::changed, this, &RunPage::show_listing);
  connect(&follower_, &RunFollower::changed, this, &RunPage::refresh);
  const auto suit_task = [this, &jobs] {
    // Until a host has begun the run, its mirror has only the request.
    const bool is_settled = follower_.state() && !follower_.state()->config.isEmpty() &&
                            (follower_.mirror() == nullptr || follower_.history().total_steps > 0);
    QWidget* own = is_settled && !std::exchange(knows_task_, true) ? make_own_try_tab(follower_, jobs) : nullptr;
    if (own != nullptr) trying_->setCurrentIndex(trying_->addWidget(own));
  };
  connect(&follower_, &RunFollower::changed, this, suit_task);
  connect(&follower_, &RunFollower::changed, use, [this, use] {
    if (follower_.mirror() != nullptr && follower_.mirror()->can_fetch() && !std::exchange(offers_fetch_, true))
      use->offer_fetch(link_->make_fetch_card());
  });
  connect(&starter_, &RunStarter::state_changed, this, &RunPage::refresh);
  connect(&starter_, &RunStarter::refused, &follower_, &RunFollower::add_findings);
  connect(stop_, &QPushButton::clicked, &follower_, &RunFollower::request_stop);
  connect(resume_, &QPushButton::clicked, this, [this] { starter_.resume(follower_.run()); });
  show_listing();
}

// The tabs refer to the follower, so they go first.
RunPage::~RunPage() { delete tabs_; }

void RunPage::add_header(QBoxLayout* parent) {
  const QString path = qt(follower_.run().path().string());
  QPushButton* folder = button(tr("Open folder"), "open_folder");
  folder->setToolTip(as_tooltip(path));
  connect(folder, &QPushButton::clicked, this, [path] { QDesktopServices::openUrl(QUrl::fromLocalFile(path)); });
  QPushButton* clone = button(tr("Clone"), "clone");
  connect(clone, &QPushButton::clicked, this, [this, path] { Q_EMIT clone_wanted(path); });
  next_stage_->setToolTip(tr("Starts a new set-up that trains this run's model further, on other data."));
  connect(next_stage_, &QPushButton::clicked, this, [this, path] { Q_EMIT next_stage_wanted(path); });
  title_->setObjectName("run_name");
  status_->setObjectName("run_status");
  QHBoxLayout* top = row();
  top->addWidget(title_, 1);
  top->addWidget(status_icon_);
  top->addWidget(status_);
  top->addSpacing(theme().size("gap"));
  for (QPushButton* action : std::initializer_list<QPushButton*>{folder, report_, clone, next_stage_, stop_, resume_})
    top->addWidget(action);
  next_stage_->hide();
  stop_->hide();
  resume_->hide();
  parent->addLayout(top);

  steps_->setMinimumWidth(theme().size("sidebar") + theme().size("page"));
  steps_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  QHBoxLayout* progress = row(nullptr, "section");
  subtitle_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
  progress->addWidget(subtitle_);
  progress->addWidget(bar_, 1);
  progress->addWidget(steps_);
  parent->addLayout(progress);
  parent->addWidget(link_);

  auto* unreported = new FindingsView;
  parent->addWidget(unreported);
  report_->hide();
  connect(report_, &ReportButton::finished, unreported, &FindingsView::set_findings);
}

QWidget* RunPage::make_config_tab() {
  auto* tab = new QWidget;
  QHBoxLayout* sides = row(nullptr, "pad");
  tab_column(tab)->addLayout(sides);
  QTableView* table = table_view(&settings_, "run_settings", tr("Settings"));
  table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
  add_card(sides, tr("Settings"), 1)->addWidget(table);
  add_card(sides, tr("As a config file"), 1)->addWidget(config_);
  return tab;
}

QWidget* RunPage::make_logs_tab() {
  auto* tab = new QWidget;
  QVBoxLayout* card = add_card(tab_column(tab));
  rank_->setObjectName("log_rank");
  rank_->setAccessibleName(tr("Workers"));
  rank_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  log_->setPlaceholderText(tr("This worker has had nothing to say."));
  card->addWidget(rank_, 0, Qt::AlignLeft);
  card->addWidget(log_);
  connect(rank_, &QComboBox::activated, this, &RunPage::show_log);
  return tab;
}

void RunPage::refresh() {
  const std::optional<RunFollower::State>& state = follower_.state();
  if (!state) return;
  show_state(state->status);
  set_text(config_, state->config);
  while (rank_->count() < state->logs.size()) rank_->addItem(tr("Worker %1").arg(rank_->count()));
  show_log();
}

void RunPage::show_listing() {
  const QString path = qt(follower_.run().path().string());
  const RunList::Entry* entry = runs_.find(path);
  title_->setText(runs_.name_of_run(path));
  subtitle_->setText(entry != nullptr ? entry->title() : QString());
  subtitle_->setFixedWidth(std::min(fontMetrics().horizontalAdvance(subtitle_->text()) + 2, 2 * theme().size("field")));
  subtitle_->setVisible(entry != nullptr && !title_->text().startsWith(subtitle_->text()));
  if (follower_.state()) show_state(follower_.state()->status);
  if (entry == nullptr || std::exchange(shown_settings_, entry->settings) == entry->settings) return;
  Options used = all_options();
  std::erase_if(used, [&](const OptionSpec* option) {
    const Json& value = entry->settings->value(*option);
    return value.is_null() || value == "auto";  // It played no part.
  });
  settings_.fill({tr("Option"), tr("Value")}, used.size(), [used, settings = entry->settings](int row, int column) {
    return column == 0 ? translated(used[row]->label) : setting_in_words(*used[row], settings->value(*used[row]));
  });
}

void RunPage::show_log() { set_text(log_, follower_.state()->logs.value(rank_->currentIndex())); }

void RunPage::show_state(RunStatus status) {
  const History& history = follower_.history();
  const bool live = follower_.is_live();
  status_icon_->set_icon(run_icon(status, runs_.outcome_of(qt(follower_.run().path().string()))));
  status_->setText(status_name(status, follower_.state()->mirror));
  if (const QString work = work_besides_steps(follower_); status == RunStatus::running && !work.isEmpty())
    status_->setText(work);
  link_->show_link(status, follower_.state()->mirror);
  report_->setVisible(leaves_model(status));
  next_stage_->setVisible(leaves_model(status));
  stop_->setVisible(live);
  stop_->setEnabled(!follower_.is_stopping());
  resume_->setVisible(!live && status != RunStatus::completed);
  resume_->setEnabled(!starter_.is_busy());

  bar_->setRange(0, static_cast<int>(std::clamp<int64_t>(history.total_steps, 1, INT32_MAX)));
  bar_->setValue(static_cast<int>(history.step()));
  steps_->setVisible(history.total_steps > 0);
  const QString steps =
      tr("Step %1 of %2")
          .arg(number(static_cast<double>(history.step())), number(static_cast<double>(history.total_steps)));
  const QString time = live ? tr("%1 left").arg(duration_in_words(history.seconds_left()))
                            : tr("trained for %1").arg(duration_in_words(history.trained_seconds));
  steps_->setText(history.step() > 0 && status != RunStatus::not_connected ? steps + " · " + time : steps);
}

}  // namespace fettle::ui
