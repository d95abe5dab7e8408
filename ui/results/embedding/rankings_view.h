#pragma once

#include "ui/results/row_list_view.h"
#include "ui/widgets/marked_text.h"

namespace fettle::ui {

/// The queries of a model that searches, worst first: where the right passage came, and what came before it.
class RankingsView : public RowListView {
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

  void show_counts();
  void fill_table();
  void show_row(int row) override;

  std::shared_ptr<const Analysis> analysis_;
  MarkedText* right_ = new MarkedText("ranking_right", tr("Right passage"));
  MarkedText* found_ = new MarkedText("ranking_found", tr("First results"));
};

}  // namespace fettle::ui
