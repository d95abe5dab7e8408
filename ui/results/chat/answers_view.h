#pragma once

#include "core/tasks/answers.h"
#include "ui/results/row_list_view.h"
#include "ui/widgets/marked_text.h"

namespace fettle::ui {

/// The rows of a model that writes, worst first: its answers against the references where it has generated any, and
/// else each row with its loss.
class AnswersView : public RowListView {
  Q_OBJECT

 public:
  static MakeResultsView analyse(const RunResults& results);
  void offer_answers() override;

 private:
  struct Analysis {
    explicit Analysis(const RunResults& results);

    std::vector<ScoredAnswer> rows;    ///< Without answers, they have only a prompt and a reference.
    std::map<int64_t, double> losses;  ///< By the row in the file.
    bool has_answers;
    bool continues_texts;
    size_t scored_rows;
    fs::path whole_file;  ///< The file that the rows are, unless they were held out of one.
  };

  explicit AnswersView(std::shared_ptr<const Analysis> analysis);

  void add_answer_button();
  void add_detail();
  void fill_table();
  void show_row(int row) override;

  std::shared_ptr<const Analysis> analysis_;
  QPushButton* more_ = nullptr;  ///< Null for plain text.
  MarkedText* prompt_ = new MarkedText("answer_prompt", tr("Prompt"));
  MarkedText* reference_ = new MarkedText("answer_reference", tr("Reference"));
  MarkedText* answer_ = new MarkedText("answer_text", tr("Answer"));
};

}  // namespace fettle::ui
