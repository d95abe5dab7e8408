#include "ui/results/embedding/rankings_view.h"

#include "core/base/text.h"
#include "ui/models/format.h"
#include "ui/results/card_splitter.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/tables.h"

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
    : analysis_(std::move(analysis)), table_(table_view(&rows_, "rankings", tr("Queries, worst first"))) {
  const auto [list, detail] = list_above_detail(this, 56, "rankings");
  add_heading(list);
  list->addWidget(table_, 1);
  for (MarkedText* text : {right_, found_}) {
    QVBoxLayout* part = column(nullptr, "tight");
    part->addWidget(label(text->accessibleName(), "caption"));
    part->addWidget(text, 1);
    detail->addLayout(part, 1);
  }

  table_->setSortingEnabled(true);
  connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &RankingsView::show_current);
  connect(&rows_, &TextTable::modelReset, table_, [this] { table_->selectRow(0); });
  fill_table();
}

void RankingsView::add_heading(QBoxLayout* parent) {
  const auto within = [this](double rank) {
    return number(static_cast<double>(std::ranges::count_if(
        analysis_->queries, [&](const Query& query) { return query.rank && *query.rank <= rank; })));
  };
  auto* heading = new ElidedLabel("heading");
  heading->setObjectName("rankings_heading");
  heading->setText(tr("A right passage comes first for %1 of %2 queries, and within ten for %3")
                       .arg(within(1), number(static_cast<double>(analysis_->queries.size())), within(10)));
  QHBoxLayout* top = row();
  top->addSpacing(theme().size("gap"));
  top->addWidget(heading, 1);
  parent->addLayout(top);
  if (analysis_->results.set.kind != ScoredSet::Kind::validation) return;
  QPushButton* inspect = button(tr("Open in the inspector"), "inspect_row");
  top->addWidget(inspect);
  connect(inspect, &QPushButton::clicked, this, [this] {
    if (current() != nullptr) Q_EMIT inspection_wanted(static_cast<int>(analysis_->results.source_row(current()->row)));
  });
  connect(table_, &QTableView::doubleClicked, inspect, &QPushButton::click);
}

void RankingsView::fill_table() {
  constexpr size_t most_bytes = 1000;
  const auto cell = [analysis = analysis_](int row, int column) -> QString {
    const Query& query = analysis->queries[row];
    if (column == 2) return query.rank ? number(*query.rank) : "–";
    if (column == 3) return metric_value("ndcg_10", query.ndcg);
    const size_t stored = column == 0 ? RunResults::text_column : RunResults::predicted_column;
    return qt(excerpt(analysis->results.table.cell(query.row, stored), most_bytes));
  };
  rows_.fill({tr("Query"), tr("First result"), tr("Place of the right one"), metric_name("ndcg_10")},
             analysis_->queries.size(), cell, 2);
  fit_columns(table_, {0, 1});
}

const RankingsView::Query* RankingsView::current() const {
  const QModelIndex index = table_->currentIndex();
  return index.isValid() ? &analysis_->queries.at(rows_.source_row(index.row())) : nullptr;
}

void RankingsView::show_current() {
  constexpr size_t most_bytes = 20000;
  const Query* query = current();
  if (query == nullptr) return;
  const Table& table = analysis_->results.table;
  right_->show_spans({{qt(excerpt(table.cell(query->row, RunResults::given_column), most_bytes))}});
  std::vector<Span> spans;
  const Json found = try_parse_json(table.cell(query->row, table.columns.size() - 1));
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
