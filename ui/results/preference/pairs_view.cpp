#include "ui/results/preference/pairs_view.h"

#include "core/base/text.h"
#include "core/tasks/token_abilities.h"
#include "ui/models/format.h"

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
    : RowListView("pairs", tr("Worst rows"), 60), analysis_(std::move(analysis)) {
  set_heading(tr("The pairs with the lowest margin"),
              tr("An answer's reward is positive if tuning has made it likelier. The margin is the chosen "
                 "answer's reward less the rejected one's."));
  if (analysis_->is_held_out) offer_inspection([this](int row) { return analysis_->pairs.at(row).row; });
  detail()->addWidget(panes_);
  if (!analysis_->answers.empty()) {
    answer_ = new MarkedText("pair_answer", tr("What the model writes"));
    panes_->add_pane(answer_->accessibleName(), answer_);
  }
  fill_table();
}

void PairsView::fill_table() {
  const auto cell = [analysis = analysis_](int row, int column) {
    const ScoredPair& pair = analysis->pairs[row];
    const std::array texts = {&pair.prompt, &pair.chosen, &pair.rejected};
    return column < std::ssize(texts) ? qt(excerpt(*texts.at(column), 1000)) : number(pair.margin(), 3);
  };
  fill({tr("Prompt"), tr("Chosen"), tr("Rejected"), tr("Margin")}, analysis_->pairs.size(), cell, 3);
}

void PairsView::show_row(int row) {
  constexpr size_t most_bytes = 20000;
  const ScoredPair& pair = analysis_->pairs.at(row);
  const auto reward = [](double value) { return tr("reward %1").arg(number(value, 3)); };
  panes_->show_pair({{qt(excerpt(pair.prompt, most_bytes))}}, pair.chosen, pair.rejected,
                    {reward(pair.chosen_reward), reward(pair.rejected_reward)});
  if (answer_ == nullptr) return;
  const auto written = analysis_->answers.find(pair.row);
  if (written == analysis_->answers.end())
    return answer_->show_spans({{tr("This row is not among those that were answered."), Span::Look::muted}});
  const ScoredAnswer& own = written->second;
  answer_->show_spans({{qt(excerpt(trim(own.prediction), most_bytes)) + (own.finish_reason == "stop" ? "" : "…")}});
}

}  // namespace fettle::ui
