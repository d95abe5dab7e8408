#include "ui/results/embedding/search_tab.h"

#include "ui/models/format.h"
#include "ui/models/run_settings.h"
#include "ui/results/embedding/search_pane.h"
#include "ui/results/run_flags.h"

namespace fettle::ui {

SearchTab::SearchTab(const RunFollower& follower, JobList& jobs, Json config)
    : TryTab(follower),
      config_(std::move(config)),
      reranks_(value_in(config_, options::task) == "reranking"),
      base_(jobs.host()),
      tuned_(jobs.host()) {
  QVBoxLayout* inside = column(content(), "pad");
  add_query(add_card(inside));
  const SearchPane::List before{reranks_ ? tuned_ : base_, reranks_ ? "by_words" : "results"};
  const QString base_name = setting_in_words(options::model_name, value_in(config_, options::model_name));
  QHBoxLayout* panes = row(nullptr, "pad");
  panes->addWidget(new SearchPane("base", reranks_ ? tr("Word search") : tr("Before: %1").arg(base_name), before), 1);
  panes->addWidget(
      new SearchPane("tuned", reranks_ ? tr("After reranking") : tr("After tuning"), {tuned_, "results"}, before), 1);
  inside->addLayout(panes, 1);

  for (const SearchSession* session : {&base_, &tuned_})
    connect(session, &SearchSession::changed, this, &SearchTab::show_buttons);
  show_buttons();
}

// The panes refer to the sessions, so they go first.
SearchTab::~SearchTab() { delete content(); }

void SearchTab::add_query(QBoxLayout* parent) {
  query_->setObjectName("search_query");
  query_->setAccessibleName(tr("Query"));
  query_->setPlaceholderText(tr("Search the passages of this run's data"));
  setFocusProxy(query_);
  cancel_->setToolTip(tr("Stops reading the passages. Those that have been read are kept."));
  QHBoxLayout* line = row();
  line->addWidget(query_, 1);
  line->addWidget(search_);
  line->addWidget(cancel_);
  parent->addLayout(line);
  connect(query_, &QLineEdit::textChanged, this, &SearchTab::show_buttons);
  connect(query_, &QLineEdit::returnPressed, search_, &QPushButton::click);
  connect(search_, &QPushButton::clicked, this, &SearchTab::search);
  connect(cancel_, &QPushButton::clicked, this, [this] {
    was_cancelled_ = true;
    unload_models();
  });
}

void SearchTab::load_models() {
  if (!content()->isVisible() || was_cancelled_) return;
  const QString run = qt(follower().run().path().string());
  const int sharing = reranks_ ? 1 : 2;
  tuned_.load(QStringList{run, run} + flags_for(config_, {&options::rerank_depth}), sharing);
  if (reranks_) return;
  base_.load(QStringList{qt(as_cell(value_in(config_, options::model_name))), run} + follower().host_flags() +
                 flags_for(config_, {&options::revision, &options::task, &options::max_length, &options::truncation,
                                     &options::pooling, &options::query_prompt, &options::passage_prompt}),
             sharing);
}

void SearchTab::unload_models() {
  for (SearchSession* session : {&base_, &tuned_}) session->unload();
}

void SearchTab::search() {
  was_cancelled_ = false;
  load_models();
  for (SearchSession* session : {&base_, &tuned_}) session->search(query_->text());
}

void SearchTab::show_buttons() {
  const auto is_loading = [](const SearchSession& session) { return session.is_loaded() && !session.passages(); };
  search_->setEnabled(!query_->text().trimmed().isEmpty());
  cancel_->setVisible(is_loading(base_) || is_loading(tuned_));
}

}  // namespace fettle::ui
