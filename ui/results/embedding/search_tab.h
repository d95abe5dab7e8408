#pragma once

#include <QLineEdit>

#include "ui/results/embedding/search_session.h"
#include "ui/results/try_tab.h"
#include "ui/widgets/parts.h"

namespace fettle::ui {

/// Try it, for a model that searches: the run's passages are searched before and after tuning, side by side. For a
/// reranker, before is the search by words that it reorders.
class SearchTab : public TryTab {
  Q_OBJECT

 public:
  /// `config` is the run's resolved one.
  static QWidget* make(const RunFollower& follower, JobList& jobs, const Json& config) {
    return new SearchTab(follower, jobs, config);
  }
  ~SearchTab() override;

 private:
  SearchTab(const RunFollower& follower, JobList& jobs, Json config);

  void add_query(QBoxLayout* parent);
  void load_models() override;
  void unload_models() override;
  void search();
  void show_buttons();

  const Json config_;
  const bool reranks_;
  bool was_cancelled_ = false;  ///< Then only a search loads the models again.
  SearchSession base_;
  SearchSession tuned_;
  QLineEdit* query_ = new QLineEdit;
  QPushButton* search_ = button(tr("Search"), "search_send", "primary");
  QPushButton* cancel_ = button(tr("Cancel"), "search_cancel");
};

}  // namespace fettle::ui
