#pragma once

#include "core/tasks/answers.h"
#include "ui/results/row_list_view.h"
#include "ui/widgets/pair_panes.h"

namespace fettle::ui {

/// The pairs that a preference-tuned model was scored on, those that it ranks worst first.
class PairsView : public RowListView {
  Q_OBJECT

 public:
  static MakeResultsView analyse(const RunResults& results);

 private:
  struct ScoredPair {
    int64_t row;  ///< In the file.
    std::string prompt;
    std::string chosen;
    std::string rejected;
    double chosen_reward;
    double rejected_reward;

    double margin() const { return chosen_reward - rejected_reward; }
  };

  struct Analysis {
    explicit Analysis(const RunResults& results);

    std::vector<ScoredPair> pairs;
    std::map<int64_t, ScoredAnswer> answers;  ///< What the model wrote, by the row in the file.
    bool is_held_out;                         ///< So the inspector has these rows.
  };

  explicit PairsView(std::shared_ptr<const Analysis> analysis);

  void fill_table();
  void show_row(int row) override;

  std::shared_ptr<const Analysis> analysis_;
  PairPanes* panes_ = new PairPanes;
  MarkedText* answer_ = nullptr;  ///< Null if the model has answered no row.
};

}  // namespace fettle::ui
