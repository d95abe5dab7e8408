#pragma once

#include "ui/results/embedding/search_session.h"
#include "ui/widgets/findings_view.h"
#include "ui/widgets/marked_text.h"
#include "ui/widgets/parts.h"

namespace fettle::ui {

/// One list of search results. Its parts are named `NAME_results` and `NAME_state`.
class SearchPane : public QFrame {
  Q_OBJECT

 public:
  /// A list in a session's answer.
  struct List {
    const SearchSession& session;
    const char* key;

    Json results() const { return value_or(session.answer(), key, Json()); }
  };

  /// With `before`, each result says which place it has there.
  SearchPane(const std::string& name, const QString& heading, List own, std::optional<List> before = {});

 private:
  void refresh();
  QString state_in_words() const;
  QString earlier_place(const Json& result, int place) const;

  List own_;
  std::optional<List> before_;
  QLabel* state_ = label("", "caption");
  QProgressBar* progress_ = progress_bar(tr("Progress"));
  MarkedText* results_;
  FindingsView* findings_ = new FindingsView;
};

}  // namespace fettle::ui
