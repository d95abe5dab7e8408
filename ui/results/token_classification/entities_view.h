#pragma once

#include <QTableView>

#include "core/tasks/span_review.h"
#include "ui/models/text_table.h"
#include "ui/results/results_view.h"
#include "ui/widgets/bar_list.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/span_text.h"

namespace fettle::ui {

/// A tagger's scores by type, and its mistakes by kind, each in its sentence.
class EntitiesView : public ResultsView {
  Q_OBJECT

 public:
  static MakeResultsView analyse(const RunResults& results);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  struct Analysis {
    RunResults results;
    SpanReview review;
  };

  /// Its first column has spans to draw.
  class MistakeTable : public TextTable {
   public:
    QVariant data(const QModelIndex& index, int role) const override;

    std::function<SpannedCell(int row)> spans_of;
  };

  explicit EntitiesView(std::shared_ptr<const Analysis> analysis);

  void add_types(QBoxLayout* parent);
  void add_mistakes(QBoxLayout* parent);
  void add_detail(QBoxLayout* parent);
  /// Null for all.
  void narrow_to(std::optional<size_t> type, std::optional<SpanMistake::Kind> kind);
  /// Null if none is listed.
  const SpanMistake* current() const;
  void show_current();

  std::shared_ptr<const Analysis> analysis_;
  std::optional<size_t> type_;
  std::optional<SpanMistake::Kind> kind_;
  std::vector<const SpanMistake*> listed_;
  TextTable types_;
  MistakeTable mistakes_;
  QTableView* type_table_;
  QTableView* mistake_table_;
  BarList* kinds_ = new BarList("mistake_kinds", tr("Kinds of mistakes"));
  QLabel* heading_ = new ElidedLabel("heading");
  QPushButton* all_ = icon_button("close", tr("Show all mistakes"));
  QPushButton* inspect_ = button(tr("Open in the inspector"), "inspect_row");
  SpanText* given_ = new SpanText("mistake_given", tr("Given"));
  SpanText* predicted_ = new SpanText("mistake_predicted", tr("Predicted"));
};

}  // namespace fettle::ui
