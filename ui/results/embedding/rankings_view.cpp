#include "ui/results/embedding/rankings_view.h"

#include "core/base/text.h"
#include "ui/models/format.h"
#include "ui/widgets/parts.h"

namespace fettle::ui {

RankingsView::Analysis::Analysis(const RunResults& results) : results(results) {
  for (size_t row = 0; row < results.rows(); ++row) {
    const Json answer = results.predicted(row);
    const double rank = value_or(answer, "rank", 0.0);
    queries.push_back({row, rank > 0 ? std::optional(rank) : std::nullopt, value_or(answer, "ndcg_10", 0.0)});
  }
  std::ranges::stable_sort(queries, {},
                           [](const Query& query) { return std::pair(query.ndcg, -query.rank.value_or(1e18)); });
}

MakeResultsView RankingsView::analyse(const RunResults& results) {
  return [analysis = std::make_shared<const Analysis>(results)] { return new RankingsView(analysis); };
}

RankingsView::RankingsView(std::shared_ptr<const Analysis> analysis)
    : RowListView("rankings", tr("Queries, worst first"), 56), analysis_(std::move(analysis)) {
  show_counts();
  if (analysis_->results.set.kind == ScoredSet::Kind::validation)
    offer_inspection([this](int row) { return analysis_->results.source_row(analysis_->queries.at(row).row); });
  for (MarkedText* text : {right_, found_}) {
    QVBoxLayout* part = column(nullptr, "tight");
    part->addWidget(label(text->accessibleName(), "caption"));
    part->addWidget(text, 1);
    detail()->addLayout(part, 1);
  }
  fill_table();
}

void RankingsView::show_counts() {
  const auto within = [this](double rank) {
    return number(static_cast<double>(std::ranges::count_if(
        analysis_->queries, [&](const Query& query) { return query.rank && *query.rank <= rank; })));
  };
  set_heading(tr("A right passage comes first for %1 of %2 queries, and within ten for %3")
                  .arg(within(1), number(static_cast<double>(analysis_->queries.size())), within(10)));
}

void RankingsView::fill_table() {
  constexpr size_t most_bytes = 1000;
  const auto cell = [analysis = analysis_](int row, int column) -> QString {
    const Query& query = analysis->queries[row];
    if (column == 2) return query.rank ? number(*query.rank) : tr("Not a candidate");
    if (column == 3) return metric_value("ndcg_10", query.ndcg);
    const size_t stored = column == 0 ? RunResults::text_column : RunResults::predicted_column;
    return qt(excerpt(analysis->results.table.cell(query.row, stored), most_bytes));
  };
  fill({tr("Query"), tr("First result"), tr("Place of the right one"), metric_name("ndcg_10")},
       analysis_->queries.size(), cell, 2);
}

void RankingsView::show_row(int row) {
  constexpr size_t most_bytes = 20000;
  const Query& query = analysis_->queries.at(row);
  const Table& table = analysis_->results.table;
  right_->show_spans({{qt(excerpt(table.cell(query.row, RunResults::given_column), most_bytes))}});
  std::vector<Span> spans;
  const Json found = try_parse_json(table.cell(query.row, table.columns.size() - 1));
  for (int place = 1; const Json& result : found) {
    if (!result.contains("text")) break;
    const Json score = value_or(result, "score", Json());
    const bool is_right = value_or<Json>(result, "relevance", 0) > 0;
    spans.push_back({(spans.empty() ? "" : "\n\n") + number(place++) + " · " +
                         (score.is_number() ? number(score.get<double>(), 3) : QString()) +
                         (is_right ? " · " + tr("Right") : QString()) + '\n',
                     Span::Look::speaker});
    spans.push_back({qt(as_cell(result["text"])), is_right ? Span::Look::marked : Span::Look::plain});
  }
  found_->show_spans(std::move(spans));
}

}  // namespace fettle::ui
