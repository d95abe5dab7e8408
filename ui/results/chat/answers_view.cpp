#include "ui/results/chat/answers_view.h"

#include "core/base/text.h"
#include "ui/models/format.h"
#include "ui/widgets/differences.h"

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
    : RowListView("answers", tr("Worst rows"), 64), analysis_(std::move(analysis)) {
  if (analysis_->has_answers) {
    set_heading(exact_match_in_words(analysis_->rows),
                tr("The share of generated answers that equal their reference, with its 95 % interval."));
  } else {
    set_heading(tr("The rows that the model expected least"));
  }
  if (!analysis_->continues_texts) add_answer_button();
  if (analysis_->whole_file.empty()) offer_inspection([this](int row) { return analysis_->rows.at(row).row; });
  add_detail();
  fill_table();
}

void AnswersView::offer_answers() {
  if (more_ != nullptr) more_->show();
}

void AnswersView::add_answer_button() {
  const QString file = qt(analysis_->whole_file.string());
  const bool lacks_some = !analysis_->has_answers || analysis_->rows.size() < analysis_->scored_rows;
  const bool answers_own = lacks_some && !file.isEmpty();
  more_ = button(answers_own ? tr("Answer all %1 rows").arg(number(static_cast<double>(analysis_->scored_rows)))
                             : tr("Answer a test file…"),
                 "answer_rows");
  more_->setToolTip(tr("Generates an answer for each row, and sets it against the row's own."));
  add_action(more_);
  more_->hide();
  connect(more_, &QPushButton::clicked, this, [this, file, answers_own] {
    if (answers_own) return Q_EMIT answers_wanted(file);
    ask_for_data(this, [this](const QString& chosen) { Q_EMIT answers_wanted(chosen); });
  });
}

void AnswersView::add_detail() {
  const auto add = [&](const QString& name, MarkedText* text, bool shown) {
    auto* part = new QWidget;
    QVBoxLayout* inside = column(part, "tight");
    inside->addWidget(label(name, "caption"));
    inside->addWidget(text, 1);
    detail()->addWidget(part, 1);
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
  const int first_figure = static_cast<int>(headers.size());
  if (analysis_->has_answers) headers << tr("Overlap");
  headers << metric_name("loss");
  const auto cell = [analysis = analysis_, last = headers.size() - 1](int row, int column) {
    const ScoredAnswer& own = analysis->rows[row];
    if (column == last) return analysis->losses.contains(own.row) ? number(analysis->losses.at(own.row), 3) : "–";
    if (column == 3) return number(own.exact_match ? 1 : std::min(own.similarity, 0.99), 2);
    return column == 2 ? written(own, most_bytes) : qt(excerpt(column == 0 ? own.prompt : own.reference, most_bytes));
  };
  fill(headers, analysis_->rows.size(), cell, first_figure);
}

void AnswersView::show_row(int row) {
  constexpr size_t most_bytes = 20000;
  const ScoredAnswer& own = analysis_->rows.at(row);
  prompt_->show_spans({{qt(excerpt(own.prompt, most_bytes))}});
  const QString reference = qt(excerpt(own.reference, most_bytes));
  if (!analysis_->has_answers) return reference_->show_spans({{reference}});
  auto [in_reference, in_answer] = mark_differences(reference, written(own, most_bytes));
  reference_->show_spans(std::move(in_reference));
  answer_->show_spans(std::move(in_answer));
}

}  // namespace fettle::ui
