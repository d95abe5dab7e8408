#include "core/tables/exports/export.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/tables/findings.h"
#include "core/tables/question.h"

namespace fettle {
namespace {

/// What the annotators of one text come to.
struct Verdict {
  Answer answer = {};
  bool disputed = false;
  bool tied = false;
};

Verdict verdict_of(std::vector<Answer> answers, Question::Kind kind) {
  std::map<Answer, size_t> votes;
  for (const Answer& answer : answers) ++votes[answer];
  if (votes.size() < 2 || kind == Question::Kind::other) return {answers.empty() ? Answer() : answers.front()};
  if (kind == Question::Kind::rating) {
    std::ranges::sort(answers, {}, [](const Answer& x) { return x.empty() ? 0 : parse_number(*x.begin()); });
    return {answers[(answers.size() - 1) / 2], true};
  }
  // Two annotators seldom mark a long text alike, so a tie goes to the first and loses no text.
  if (kind == Question::Kind::spans)
    return {*std::ranges::max_element(answers, {}, [&](const Answer& x) { return votes[x]; }), true};
  const auto most = std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; });
  return {most->first, true,
          std::ranges::count_if(votes, [&](const auto& vote) { return vote.second == most->second; }) > 1};
}

/// A question as a column of the plain table.
struct AnswerColumn {
  const Question* question;
  size_t column;
  std::map<size_t, Verdict> verdicts = {};
  bool multiple = false;
  bool has_bars = false;

  /// Names are joined and not listed, so that a file in which no row has two reads like one in which some have.
  std::string cell(const Answer& answer) const {
    const std::vector<std::string> names(answer.begin(), answer.end());
    return multiple && has_bars ? to_text(names) : join(names, "|");
  }
};

class PlainTable {
 public:
  PlainTable(const Table& table, const ToolExport& found, const ReadOptions& options)
      : source_(table), found_(found), options_(options), plain_(table.without_rows()) {
    lay_out_columns();
    choose_label();
    // Nothing is known about which rows have a label in a column that is not the tool's.
    every_row_ = options.every_row ||
                 (label_ == nullptr && spans_ == nullptr && !options.label_columns.empty() && !answers_.empty());
    for (AnswerColumn& column : answers_) count_votes(column);
  }

  Table take() && {
    std::map<const FindingKind*, std::vector<size_t>> reported;
    std::map<size_t, size_t> new_rows;
    for (size_t row = found_.header_rows; row < source_.rows(); ++row) {
      const bool is_long = std::ranges::binary_search(source_.long_rows, row);
      if (const FindingKind* reason = every_row_ || is_long ? nullptr : reason_to_leave_out(row)) {
        reported[reason].push_back(row);
        continue;
      }
      if (const FindingKind* doubt = doubt_about(row)) reported[doubt].push_back(row);
      if (is_long) plain_.long_rows.push_back(plain_.rows());
      new_rows[row] = plain_.rows();
      add_row(row);
    }
    if (plain_.rows() == 0 && !reported.empty()) fail(findings::export_unlabelled().in(source_.file));
    report(reported, new_rows);
    if (label_ != nullptr) plain_.roles.task = task();
    return std::move(plain_);
  }

 private:
  void lay_out_columns() {
    plain_.columns.clear();
    for (size_t column = 0; column < source_.columns.size(); ++column) {
      if (found_.replaced.contains(column)) continue;
      places_[column] = plain_.columns.size();
      plain_.columns.push_back(source_.columns[column]);
    }
    for (const Question& question : found_.questions) {
      if (!plain_.find_column(question.column)) plain_.columns.push_back(question.column);
      answers_.push_back({&question, plain_.find_column(question.column).value_or(0)});
    }
    if (found_.roles.text) plain_.roles.text = places_.at(*found_.roles.text);
    if (found_.roles.pair) plain_.roles.pair = places_.at(*found_.roles.pair);
    for (const size_t column : found_.roles.bookkeeping) {
      const auto is_here = [&](const AnswerColumn& answers) { return answers.column == places_.at(column); };
      if (places_.contains(column) && std::ranges::none_of(answers_, is_here))
        plain_.roles.bookkeeping.push_back(places_.at(column));
    }
  }

  void choose_label() {
    const std::vector<std::string>& named = options_.label_columns;
    std::vector<std::string> candidates;
    for (const AnswerColumn& column : answers_) {
      const std::string& name = column.question->column;
      const auto names_it = [&](const std::string& given) {
        return ascii_lower(given) == ascii_lower(name) || given == std::to_string(column.column);
      };
      if (named.empty() ? column.question->kind == Question::Kind::other : std::ranges::none_of(named, names_it))
        continue;
      // A text with no span has no entities, so no row is left out for want of them.
      const bool has_spans = column.question->kind == Question::Kind::spans;
      if (spans_ == nullptr && (has_spans || options_.entities == true)) spans_ = &column;
      if (has_spans || options_.entities == true) continue;
      if (label_ == nullptr) label_ = &column;
      candidates.push_back(name);
    }
    if (named.size() > 1) label_ = nullptr;
    if (label_ == nullptr) return;
    plain_.roles.labels = {label_->column};
    if (candidates.size() < 2 || options_.every_row) return;
    Json readings = Json::array();
    for (const std::string& name : candidates) readings.push_back({{"data.label", name}});
    plain_.findings.push_back(question(
        findings::questions_several({{"column", candidates[0]}, {"columns", candidates}}), source_.file, readings));
  }

  size_t first_row_of(size_t row) const {
    const auto first = found_.first_row_of.find(row);
    return every_row_ || first == found_.first_row_of.end() ? row : first->second;
  }

  void count_votes(AnswerColumn& column) const {
    std::map<size_t, std::vector<Answer>> votes;
    for (const auto& [row, answers] : column.question->answers) {
      if (!every_row_ && found_.left_out.contains(row)) continue;
      std::vector<Answer>& all = votes[first_row_of(row)];
      std::ranges::copy_if(answers, std::back_inserter(all),
                           [&](const Answer& answer) { return !answer.empty() || column.question->allows_none; });
    }
    column.multiple = column.question->allows_none;
    for (auto& [row, answers] : votes) {
      const Answer& answer = (column.verdicts[row] = verdict_of(std::move(answers), column.question->kind)).answer;
      column.multiple = column.multiple || answer.size() > 1;
      for (const std::string& name : answer) column.has_bars = column.has_bars || name.find('|') != std::string::npos;
    }
  }

  const Verdict& verdict_on(size_t row) const {
    static const Verdict none;
    const auto verdict = label_->verdicts.find(row);
    return verdict == label_->verdicts.end() ? none : verdict->second;
  }

  /// Null for a row that is kept.
  const FindingKind* reason_to_leave_out(size_t row) const {
    if (const auto reason = found_.left_out.find(row); reason != found_.left_out.end()) return reason->second;
    if (first_row_of(row) != row) return &findings::annotations_merged;
    if (label_ == nullptr) return nullptr;
    if (verdict_on(row).tied) return &findings::annotators_tied;
    if (!verdict_on(row).answer.empty() || label_->question->allows_none) return nullptr;
    if (options_.keep_unlabelled.value_or(label_->multiple)) return nullptr;
    return options_.keep_unlabelled ? &findings::rows_unannotated : &findings::answers_missing;
  }

  const FindingKind* doubt_about(size_t row) const {
    if (label_ == nullptr && spans_ != nullptr && !every_row_) {
      const auto verdict = spans_->verdicts.find(row);
      return verdict != spans_->verdicts.end() && verdict->second.disputed ? &findings::annotators_disagree : nullptr;
    }
    if (label_ == nullptr || every_row_) return nullptr;
    if (verdict_on(row).disputed) return &findings::annotators_disagree;
    const bool settled = options_.keep_unlabelled || label_->question->allows_none;
    return verdict_on(row).answer.empty() && !settled ? &findings::answers_empty : nullptr;
  }

  void add_row(size_t row) {
    SparseRow cells;
    for (size_t column = 0; column < source_.cell_count(row); ++column) {
      const std::string_view cell = source_.cell(row, column);
      if (cell.empty() || found_.replaced.contains(column)) continue;
      cells[column < source_.columns.size() ? places_.at(column) : std::max(column, plain_.columns.size())] = cell;
    }
    const SparseRow in_file = cells;
    for (const AnswerColumn& answers : answers_) {
      cells.erase(answers.column);
      if (const auto verdict = answers.verdicts.find(row); verdict != answers.verdicts.end())
        cells[answers.column] = answers.cell(verdict->second.answer);
    }
    plain_.add_sparse_row(cells, source_.line(row));
    for (const AnswerColumn& answers : answers_) {
      const auto cell = in_file.find(answers.column);
      if (cell != in_file.end() && cell->second != cells[answers.column])
        plain_.set_cell_in_file(cell->first, cell->second);
    }
  }

  void report(const std::map<const FindingKind*, std::vector<size_t>>& reported,
              const std::map<size_t, size_t>& new_rows) {
    Findings own;
    for (const auto& [kind, rows] : reported) {
      own.push_back(source_.finding(*kind, rows));
      if (kind == &findings::answers_missing || kind == &findings::answers_empty)
        own.back() = ask_about_unlabelled(own.back(), source_.file, kind == &findings::answers_empty);
    }
    std::ranges::sort(own, {}, &Finding::code);
    append(plain_.findings, own);
    for (Finding& finding : plain_.findings) {
      if (!finding.rows) continue;
      std::vector<size_t> rows;
      for (const size_t row : *finding.rows) {
        if (new_rows.contains(row)) rows.push_back(new_rows.at(row));
      }
      finding.rows = rows.empty() ? nullptr : std::make_shared<const std::vector<size_t>>(std::move(rows));
    }
  }

  /// Whether numbers are classes or scores is left to their values.
  std::string task() const {
    bool named = false;
    bool some_empty = false;
    for (size_t row = 0; row < plain_.rows(); ++row) {
      const std::string_view cell = plain_.cell(row, label_->column);
      some_empty = some_empty || cell.empty();
      named = named || (!cell.empty() && !parse_number(cell));
    }
    if (label_->question->kind != Question::Kind::choice) return "";
    if (label_->multiple || some_empty) return "multi_label";
    return named ? "single_label" : "";
  }

  const Table& source_;
  const ToolExport& found_;
  const ReadOptions& options_;
  Table plain_;
  std::map<size_t, size_t> places_;  ///< The source's column → the plain table's.
  std::vector<AnswerColumn> answers_;
  const AnswerColumn* label_ = nullptr;
  const AnswerColumn* spans_ = nullptr;
  bool every_row_ = false;
};

}  // namespace

Table plain_table(const Table& table, const ToolExport& found, const ReadOptions& options) {
  return PlainTable(table, found, options).take();
}

}  // namespace fettle
