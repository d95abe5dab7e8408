#include "ui/results/chat/answers_view.h"

#include "core/base/text.h"
#include "ui/models/format.h"
#include "ui/pages/data/welcome.h"
#include "ui/results/card_splitter.h"
#include "ui/widgets/differences.h"
#include "ui/widgets/tables.h"

namespace fettle::ui {
namespace {

QString exact_match_in_words(const std::vector<ScoredAnswer>& answers) {
  const Scores scores = scores_of(answers);
  const auto shown = [](double share) { return metric_value("exact_match", share); };
  const Interval interval = scores.interval("exact_match").value();
  return AnswersView::tr("Exact match %1 (%2 – %3) on %4 rows")
      .arg(shown(scores.metrics.at("exact_match")), shown(interval.low), shown(interval.high),
           number(static_cast<double>(scores.rows)));
}

/// A cut answer says so.
QString written(const ScoredAnswer& answer, size_t most_bytes) {
  return qt(excerpt(trim(answer.prediction), most_bytes)) + (answer.finish_reason == "stop" ? "" : "…");
}

}  // namespace

AnswersView::Analysis::Analysis(const RunResults& results)
    : rows(read_answers(results.set.answers())),
      has_answers(!rows.empty()),
      continues_texts(results.task->traits().writes == Writes::continuations),
      scored_rows(results.rows()) {
  for (size_t row = 0; row < results.rows(); ++row) {
    const auto in_file = static_cast<int64_t>(results.source_row(row));
    losses[in_file] = value_or(results.predicted(row), "loss", 0.0);
    if (!has_answers) rows.push_back({in_file, std::string(results.text(row)), as_cell(results.given(row))});
  }
  if (!has_answers)
    std::ranges::stable_sort(rows, std::greater(), [&](const ScoredAnswer& each) { return losses.at(each.row); });
  Findings unknown;
  if (results.set.kind != ScoredSet::Kind::validation) collect(unknown, [&] { whole_file = results.source_file(); });
}

MakeResultsView AnswersView::analyse(const RunResults& results) {
  return [analysis = std::make_shared<const Analysis>(results)] { return new AnswersView(analysis); };
}

AnswersView::AnswersView(std::shared_ptr<const Analysis> analysis)
    : analysis_(std::move(analysis)), table_(table_view(&rows_, "answers", tr("Worst rows"))) {
  const auto [list, detail] = list_above_detail(this, 64, "answers");
  add_heading(list);
  list->addWidget(table_, 1);
  add_detail(detail);

  table_->setSortingEnabled(true);
  connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &AnswersView::show_current);
  connect(&rows_, &TextTable::modelReset, table_, [this] { table_->selectRow(0); });
  fill_table();
}

void AnswersView::offer_answers() {
  if (more_ != nullptr) more_->show();
}

void AnswersView::add_heading(QBoxLayout* parent) {
  auto* heading = new ElidedLabel("heading");
  heading->setObjectName("answers_heading");
  heading->setText(analysis_->has_answers ? exact_match_in_words(analysis_->rows)
                                          : tr("The rows that the model expected least"));
  if (analysis_->has_answers)
    heading->setToolTip(tr("The share of generated answers that equal their reference, with its 95 % interval."));
  QHBoxLayout* top = row();
  top->addSpacing(theme().size("gap"));
  top->addWidget(heading, 1);
  parent->addLayout(top);
  if (!analysis_->continues_texts) {
    const QString file = qt(analysis_->whole_file.string());
    const bool lacks_some = !analysis_->has_answers || analysis_->rows.size() < analysis_->scored_rows;
    const bool answers_own = lacks_some && !file.isEmpty();
    more_ = button(answers_own ? tr("Answer all %1 rows").arg(number(static_cast<double>(analysis_->scored_rows)))
                               : tr("Answer a test file…"),
                   "answer_rows");
    more_->setToolTip(tr("Generates an answer for each row, and sets it against the row's own."));
    top->addWidget(more_);
    more_->hide();
    connect(more_, &QPushButton::clicked, this, [this, file, answers_own] {
      if (answers_own) return Q_EMIT answers_wanted(file);
      ask_for_data(this, [this](const QString& chosen) { Q_EMIT answers_wanted(chosen); });
    });
  }
  if (!analysis_->whole_file.empty()) return;
  QPushButton* inspect = button(tr("Open in the inspector"), "inspect_row");
  top->addWidget(inspect);
  connect(inspect, &QPushButton::clicked, this, [this] {
    if (current() != nullptr) Q_EMIT inspection_wanted(static_cast<int>(current()->row));
  });
  connect(table_, &QTableView::doubleClicked, inspect, &QPushButton::click);
}

void AnswersView::add_detail(QBoxLayout* parent) {
  const auto add = [&](const QString& name, MarkedText* text, bool shown) {
    auto* part = new QWidget;
    QVBoxLayout* inside = column(part, "tight");
    inside->addWidget(label(name, "caption"));
    inside->addWidget(text, 1);
    parent->addWidget(part, 1);
    if (!shown) part->hide();
  };
  add(analysis_->continues_texts ? tr("Text") : tr("Prompt"), prompt_, true);
  add(tr("Reference"), reference_, !analysis_->continues_texts);
  add(tr("Answer, with the differences marked"), answer_, analysis_->has_answers);
}

void AnswersView::fill_table() {
  constexpr size_t most_bytes = 1000;
  QStringList headers = {analysis_->continues_texts ? tr("Text") : tr("Prompt")};
  if (!analysis_->continues_texts) headers << tr("Reference");
  if (analysis_->has_answers) headers << tr("Answer");
  std::vector<int> texts(headers.size());
  std::iota(texts.begin(), texts.end(), 0);
  if (analysis_->has_answers) headers << tr("Overlap");
  headers << metric_name("loss");
  const auto cell = [analysis = analysis_, last = headers.size() - 1](int row, int column) {
    const ScoredAnswer& own = analysis->rows[row];
    if (column == last) return analysis->losses.contains(own.row) ? number(analysis->losses.at(own.row), 3) : "–";
    if (column == 3) return number(own.exact_match ? 1 : std::min(own.similarity, 0.99), 2);
    return column == 2 ? written(own, most_bytes) : qt(excerpt(column == 0 ? own.prompt : own.reference, most_bytes));
  };
  rows_.fill(headers, analysis_->rows.size(), cell, static_cast<int>(texts.size()));
  fit_columns(table_, texts);
}

const ScoredAnswer* AnswersView::current() const {
  const QModelIndex index = table_->currentIndex();
  return index.isValid() ? &analysis_->rows.at(rows_.source_row(index.row())) : nullptr;
}

void AnswersView::show_current() {
  constexpr size_t most_bytes = 20000;
  const ScoredAnswer* own = current();
  if (own == nullptr) return;
  prompt_->show_spans({{qt(excerpt(own->prompt, most_bytes))}});
  const QString reference = qt(excerpt(own->reference, most_bytes));
  if (!analysis_->has_answers) return reference_->show_spans({{reference}});
  auto [in_reference, in_answer] = mark_differences(reference, written(*own, most_bytes));
  reference_->show_spans(std::move(in_reference));
  answer_->show_spans(std::move(in_answer));
}

}  // namespace fettle::ui
