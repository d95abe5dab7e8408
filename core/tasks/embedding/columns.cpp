#include "core/tasks/embedding/columns.h"

#include <algorithm>
#include <set>

#include "core/base/text.h"
#include "core/data/findings.h"
#include "core/data/label_cells.h"
#include "core/tables/beir.h"
#include "core/tables/column_names.h"
#include "core/tasks/embedding/findings.h"

namespace fettle::embedding {
namespace {

using ColumnNames = std::initializer_list<std::string_view>;

constexpr size_t sampled_rows = 300;
const ColumnNames query_names = {"query", "anchor", "question", "search_query"};
const ColumnNames positive_names = {"positive",
                                    "positives",
                                    "pos",
                                    "positive_passage",
                                    "positive_passages",
                                    "positive_ctxs",
                                    "passage",
                                    "document",
                                    "doc",
                                    "positive_document",
                                    "context"};
const ColumnNames grade_names = {"label", "score",   "relevance", "relevant",    "is_relevant",
                                 "rel",   "similar", "grade",     "is_duplicate"};

std::optional<size_t> column_named(const Table& table, ColumnNames names) {
  for (const std::string_view name : names) {
    for (size_t column = 0; column < table.columns.size(); ++column) {
      if (ascii_lower(trim(table.columns[column])) == name) return column;
    }
  }
  return std::nullopt;
}

std::vector<std::string_view> sampled_cells(const Table& table, size_t column) {
  std::vector<std::string_view> cells;
  for (size_t row = 0; row < std::min(table.rows(), sampled_rows); ++row) {
    if (const std::string_view cell = trim(table.cell(row, column)); !cell.empty()) cells.push_back(cell);
  }
  return cells;
}

/// Such as `query_id`, or the `neg_scores` that a teacher gave.
bool is_aside(const Table& table, size_t column) {
  const std::string name = ascii_lower(table.columns[column]);
  return role_of_name(name) == ColumnRole::id || name.ends_with("_id") || name.ends_with("_ids") ||
         name.ends_with("_scores");
}

bool holds_negatives(const Table& table, size_t column) {
  const std::string name = ascii_lower(trim(table.columns[column]));
  const bool is_named =
      name == "neg" || name.starts_with("neg_") || name.starts_with("negative") || name.starts_with("hard_neg");
  return is_named && !is_aside(table, column) && !holds_grades(table, column);
}

/// Where the names do not tell, the texts go by their order, as in `sentence-transformers`.
std::vector<size_t> free_text_columns(const Table& table, const std::vector<size_t>& taken) {
  std::vector<size_t> columns;
  for (size_t column = 0; column < table.columns.size(); ++column) {
    if (std::ranges::count(taken, column) == 0 && !is_aside(table, column) && !holds_grades(table, column) &&
        !holds_negatives(table, column) && !sampled_cells(table, column).empty())
      columns.push_back(column);
  }
  return columns;
}

/// Wrong passages, and a grade.
std::vector<size_t> further_columns(const Table& table) {
  std::vector<size_t> columns;
  for (size_t column = 0; column < table.columns.size(); ++column) {
    if (holds_negatives(table, column)) columns.push_back(column);
  }
  const bool is_third_unnamed = !table.has_header && table.columns.size() == 3;
  const std::optional<size_t> grade = is_third_unnamed ? 2 : column_named(table, grade_names);
  if (grade && holds_grades(table, *grade)) columns.push_back(*grade);
  return columns;
}

/// Without a grade every row's passage is a right one, which is untrue if some other column says otherwise.
void question_unused_grades(const Table& table, const Columns& chosen, bool is_given, Findings& found) {
  constexpr size_t most_grades = 5;
  if (std::ranges::any_of(chosen.labels, [&](size_t column) { return holds_grades(table, column); })) return;
  for (size_t column = 0; column < table.columns.size(); ++column) {
    if (column == chosen.text || std::ranges::count(chosen.labels, column) > 0 || is_aside(table, column)) continue;
    const std::string name = ascii_lower(trim(table.columns[column]));
    const bool is_named = std::ranges::count(grade_names, name) > 0 || name.find("relevan") != std::string::npos ||
                          name.ends_with("label");
    if (!is_named && (is_given || !holds_grades(table, column))) continue;
    // All rows, since the wrong passages often come last.
    std::set<std::string_view> values;
    for (size_t row = 0; row < table.rows() && values.size() <= most_grades; ++row)
      values.insert(trim(table.cell(row, column)));
    if (values.size() < 2 || values.size() > most_grades) continue;
    found.push_back(findings::relevance_unused({{"column", excerpt(table.columns[column])}})
                        .in(table.file)
                        .about(options::label_columns.key));
    return;
  }
}

}  // namespace

bool holds_grades(const Table& table, size_t column) {
  const std::vector<std::string_view> cells = sampled_cells(table, column);
  const auto numbers =
      std::ranges::count_if(cells, [](std::string_view cell) { return parse_score(cell).has_value(); });
  return 2 * numbers > std::ssize(cells);
}

bool is_laid_out_for_search(const Table& table, const Config& request) {
  if (table.corpus) return true;
  const std::optional<size_t> query = column_named(table, query_names);
  const std::optional<size_t> positive = column_named(table, positive_names);
  if (request.has(options::label_columns) || !query || !positive || holds_grades(table, *positive)) return false;
  // Beside a `passage`, any other column may hold its labels. A `positive` says more.
  const bool is_sure = ascii_lower(trim(table.columns[*positive])).starts_with("pos");
  bool has_negatives = false;
  for (size_t column = 0; column < table.columns.size(); ++column) {
    has_negatives = has_negatives || holds_negatives(table, column);
    if (is_sure && label_hint(table.columns[column]) < LabelHint::partial) continue;
    if (column != query && column != positive && !holds_negatives(table, column) && !is_aside(table, column))
      return false;
  }
  // A few passages that repeat are classes.
  const std::vector<std::string_view> cells = sampled_cells(table, *positive);
  const size_t distinct = std::set(cells.begin(), cells.end()).size();
  const auto is_prose = [](std::string_view cell) { return cell.size() > 100; };
  return has_negatives || 2 * distinct > cells.size() || 2 * std::ranges::count_if(cells, is_prose) > std::ssize(cells);
}

Columns choose_search_columns(const Table& table, const Config& request, Findings& found) {
  if (table.corpus) return {beir_query, std::nullopt, {beir_judgements}};
  const std::vector<size_t> queries = given_columns(table, request, options::text_column);
  const std::vector<size_t> pair = given_columns(table, request, options::pair_column);
  std::vector<size_t> labels = given_columns(table, request, options::label_columns);
  if (!pair.empty()) {
    std::erase(labels, pair[0]);
    labels.insert(labels.begin(), pair[0]);
  }
  if (!request.has(options::label_columns)) {
    for (const size_t column : further_columns(table)) {
      if (std::ranges::count(labels, column) + std::ranges::count(queries, column) == 0) labels.push_back(column);
    }
  }

  bool has_guessed = false;
  std::vector<size_t> taken = labels;
  taken.insert(taken.end(), queries.begin(), queries.end());
  const auto take = [&](std::optional<size_t> named, const OptionSpec& option) {
    const std::vector<size_t> free = free_text_columns(table, taken);
    if (free.empty()) fail_to_detect(table, option);
    const bool is_named = named && std::ranges::count(free, *named) > 0;
    has_guessed = has_guessed || (!is_named && free.size() > 1);
    return taken.emplace_back(is_named ? *named : free[0]);
  };
  const bool lacks_positive =
      pair.empty() && (!request.has(options::label_columns) || labels.empty() || holds_grades(table, labels[0]));
  std::optional<size_t> positive = column_named(table, positive_names);
  if (!positive) positive = column_named(table, {"answer", "response"});
  // A named passage is taken first, so that it is not guessed to be the query.
  if (lacks_positive && positive) labels.insert(labels.begin(), take(positive, options::label_columns));
  const size_t query = queries.empty() ? take(column_named(table, query_names), options::text_column) : queries[0];
  if (lacks_positive && !positive) labels.insert(labels.begin(), take(std::nullopt, options::label_columns));
  if (has_guessed && !request.has(options::label_columns) && table.columns.size() == 3 && labels.size() == 1)
    std::ranges::copy(free_text_columns(table, taken), std::back_inserter(labels));

  if (std::ranges::count(labels, query) > 0)
    fail(findings::column_reused({{"column", table.columns[query]}}).in(table.file).about(options::label_columns.key));
  if (has_guessed) {
    found.push_back(
        findings::search_columns_guessed({{"query", table.columns[query]}, {"passages", names_of(table, labels)}})
            .in(table.file)
            .about(options::label_columns.key));
  }
  Columns chosen{query, std::nullopt, labels};
  question_unused_grades(table, chosen, request.has(options::label_columns), found);
  return chosen;
}

}  // namespace fettle::embedding
