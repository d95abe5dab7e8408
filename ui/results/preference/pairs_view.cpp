#include "ui/results/preference/pairs_view.h"

#include "core/base/text.h"
#include "core/tasks/token_abilities.h"
#include "ui/models/format.h"
#include "ui/results/card_splitter.h"
#include "ui/widgets/tables.h"

namespace fettle::ui {

PairsView::Analysis::Analysis(const RunResults& results)
    : is_held_out(results.set.kind == ScoredSet::Kind::validation) {
  const std::optional<size_t> rejected = results.table.find_column(HasRejectedAnswers::column);
  for (size_t row = 0; row < results.rows(); ++row) {
    const Json scores = results.predicted(row);
    const std::string input(results.pair(row));
    pairs.push_back({static_cast<int64_t>(results.source_row(row)),
                     std::string(results.text(row)) + (input.empty() ? "" : "\n\n" + input),
                     as_cell(results.given(row)), std::string(rejected ? results.table.cell(row, *rejected) : ""),
                     value_or(scores, "chosen_reward", 0.0), value_or(scores, "rejected_reward", 0.0)});
  }
  std::ranges::stable_sort(pairs, {}, &ScoredPair::margin);
  for (const ScoredAnswer& answer : read_answers(results.set.answers())) answers[answer.row] = answer;
}

MakeResultsView PairsView::analyse(const RunResults& results) {
  return [analysis = std::make_shared<const Analysis>(results)] { return new PairsView(analysis); };
}

PairsView::PairsView(std::shared_ptr<const Analysis> analysis)
    : analysis_(std::move(analysis)), table_(table_view(&rows_, "pairs", tr("Worst rows"))) {
  const auto [list, detail] = list_above_detail(this, 60, "pairs");
  add_heading(list);
  list->addWidget(table_, 1);
  detail->addWidget(panes_);
  if (!analysis_->answers.empty()) {
    answer_ = new MarkedText("pair_answer", tr("What the model writes"));
    panes_->add_pane(answer_->accessibleName(), answer_);
  }

  table_->setSortingEnabled(true);
  connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &PairsView::show_current);
  connect(&rows_, &TextTable::modelReset, table_, [this] { table_->selectRow(0); });
  fill_table();
}

void PairsView::add_heading(QBoxLayout* parent) {
  auto* heading = new ElidedLabel("heading");
  heading->setObjectName("pairs_heading");
  heading->setText(tr("The pairs with the lowest margin"));
  heading->setToolTip(
      as_tooltip(tr("An answer's reward is positive if tuning has made it likelier. The margin is the chosen "
                    "answer's reward less the rejected one's.")));
  QHBoxLayout* top = row();
  top->addSpacing(theme().size("gap"));
  top->addWidget(heading, 1);
  parent->addLayout(top);
  if (!analysis_->is_held_out) return;
  QPushButton* inspect = button(tr("Open in the inspector"), "inspect_row");
  top->addWidget(inspect);
  connect(inspect, &QPushButton::clicked, this, [this] {
    if (current() != nullptr) Q_EMIT inspection_wanted(static_cast<int>(current()->row));
  });
  connect(table_, &QTableView::doubleClicked, inspect, &QPushButton::click);
}

void PairsView::fill_table() {
  const auto cell = [analysis = analysis_](int row, int column) {
    const ScoredPair& pair = analysis->pairs[row];
    const std::array texts = {&pair.prompt, &pair.chosen, &pair.rejected};
    return column < std::ssize(texts) ? qt(excerpt(*texts.at(column), 1000)) : number(pair.margin(), 3);
  };
  rows_.fill({tr("Prompt"), tr("Chosen"), tr("Rejected"), tr("Margin")}, analysis_->pairs.size(), cell, 3);
  fit_columns(table_, {0, 1, 2});
}

const PairsView::ScoredPair* PairsView::current() const {
  const QModelIndex index = table_->currentIndex();
  return index.isValid() ? &analysis_->pairs.at(rows_.source_row(index.row())) : nullptr;
}

void PairsView::show_current() {
  constexpr size_t most_bytes = 20000;
  const ScoredPair* pair = current();
  if (pair == nullptr) return;
  const auto reward = [](double value) { return tr("reward %1").arg(number(value, 3)); };
  panes_->show_pair({{qt(excerpt(pair->prompt, most_bytes))}}, pair->chosen, pair->rejected,
                    {reward(pair->chosen_reward), reward(pair->rejected_reward)});
  if (answer_ == nullptr) return;
  const auto written = analysis_->answers.find(pair->row);
  if (written == analysis_->answers.end())
    return answer_->show_spans({{tr("This row is not among those that were answered."), Span::Look::muted}});
  const ScoredAnswer& own = written->second;
  answer_->show_spans({{qt(excerpt(trim(own.prediction), most_bytes)) + (own.finish_reason == "stop" ? "" : "…")}});
}

}  // namespace fettle::ui
