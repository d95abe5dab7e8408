#pragma once

#include <QBoxLayout>
#include <QTableView>

#include "ui/models/text_table.h"
#include "ui/results/results_view.h"
#include "ui/widgets/marked_text.h"

namespace fettle::ui {

/// The queries of a model that searches, worst first: where the right passage came, and what came before it.
class RankingsView : public ResultsView {
  Q_OBJECT

 public:
  static MakeResultsView analyse(const RunResults& results);

 private:
  struct Query {
    size_t row;  ///< Among the results.
    std::optional<double> rank;
    double ndcg;
  };

  struct Analysis {
    explicit Analysis(const RunResults& results);

    RunResults results;
    std::vector<Query> queries;
  };

  explicit RankingsView(std::shared_ptr<const Analysis> analysis);

  void add_heading(QBoxLayout* parent);
  void fill_table();
  /// Null if none is chosen.
  const Query* current() const;
  void show_current();

  std::shared_ptr<const Analysis> analysis_;
  TextTable rows_;
  QTableView* table_;
  MarkedText* right_ = new MarkedText("ranking_right", tr("Right passage"));
  MarkedText* found_ = new MarkedText("ranking_found", tr("First results"));
};

}  // namespace fettle::ui
