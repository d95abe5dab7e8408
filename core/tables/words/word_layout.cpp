#include "core/tables/words/word_layout.h"

#include <algorithm>
#include <set>

#include "core/base/text.h"
#include "core/tables/column_names.h"
#include "core/tables/words/sentences.h"
#include "core/tables/words/tags.h"

namespace fettle {
namespace {

constexpr size_t judged_words = 5000;
constexpr size_t most_word_columns = 64;

bool names_sentences(std::string_view column) {
  const std::string stem = stem_of_name(column);
  const std::string_view first = std::string_view(stem).substr(0, stem.find('_'));
  return first == "sent" || first == "sentence" || first == "sid" || first == "doc" || first == "document";
}

/// What the first rows show of one column.
struct WordColumn {
  WordColumn(const Table& table, size_t column, size_t rows) : name(table.columns[column]) {
    std::set<std::string_view> seen;
    std::string_view before;
    for (size_t row = 0; row < rows; ++row) {
      const std::string_view cell = trim(table.cell(row, column));
      survey.add(cell);
      if (cell.empty()) continue;
      ++filled;
      const bool is_list = cell.size() > 2 && cell.starts_with('[') && cell.ends_with(']');
      if (is_list || cell.size() > 200 || cell.find_first_of(" \n") != std::string_view::npos) ++phrases;
      if (cell == "." || cell == "," || cell == "?" || cell == "!" || cell == "。") ++marks;
      const std::optional<int64_t> number = parse_integer(cell);
      numbers += number ? 1 : 0;
      if (const auto last = parse_integer(before); number && last) {
        steps += *number > *last && *number - 1 == *last ? 1 : 0;
        restarts += *number < *last && *number <= 1 ? 1 : 0;
      }
      if (std::exchange(before, cell) == cell) continue;
      ++runs;
      recurs = recurs || !seen.insert(cell).second;
    }
    is_group = !trim(table.cell(0, column)).empty() && !survey.has_letter_o() && survey.style() < TagStyle::marks &&
               (names_sentences(name) ? 4 * runs <= 3 * rows : !recurs && runs > 2 && 2 * runs <= rows);
    is_group = is_group && !names_words(name) && role_of_name(name) != ColumnRole::label;
  }

  bool could_be_words(size_t rows) const {
    return !is_group && 2 * filled > rows && 10 * phrases <= filled && 2 * numbers < filled && !survey.marks_entities();
  }
  bool counts_words() const { return restarts > 0 && 2 * steps > filled; }

  std::string_view name;
  TagSurvey survey;
  size_t filled = 0;
  size_t phrases = 0;
  size_t marks = 0;
  size_t numbers = 0;
  size_t steps = 0;
  size_t restarts = 0;
  size_t runs = 0;
  bool recurs = false;
  bool is_group = false;
};

std::optional<size_t> column_of_words(const std::vector<WordColumn>& columns, size_t rows) {
  std::optional<size_t> first;
  for (size_t column = 0; column < columns.size(); ++column) {
    const bool is_named = names_words(columns[column].name) || stem_of_name(columns[column].name) == "text";
    if (!columns[column].could_be_words(rows)) continue;
    if (is_named) return column;
    if (!first && role_of_name(columns[column].name) != ColumnRole::id) first = column;
  }
  // Texts that differ from row to row are what the table is about.
  const auto has_texts = [&](const WordColumn& x) { return !x.is_group && 2 * x.phrases > rows; };
  return std::ranges::any_of(columns, has_texts) ? std::nullopt : first;
}

/// The first of those that mark entities most clearly, or else the last that holds anything.
std::optional<size_t> column_of_tags(const std::vector<WordColumn>& columns, const WordLayout& layout) {
  constexpr size_t conllu_width = 10;
  constexpr size_t conllu_upos = 3;
  const auto clarity = [&](size_t column) {
    const TagSurvey& survey = columns[column].survey;
    if (survey.marks_entities()) return survey.marks_phrases() ? 1 : 3;
    return survey.has_letter_o() && survey.style() >= TagStyle::types ? 2 : 0;
  };
  std::optional<size_t> best;
  for (size_t column = 0; column < columns.size(); ++column) {
    if (column == layout.words || column == layout.counter || columns[column].is_group) continue;
    if (columns[column].survey.is_blank() || (clarity(column) == 0 && column < layout.words)) continue;
    if (!best || clarity(column) > clarity(*best) || clarity(*best) == 0) best = column;
  }
  const bool is_conllu = columns.size() == conllu_width && layout.words == 1 && columns[0].numbers > 0;
  return best && clarity(*best) == 0 && is_conllu ? conllu_upos : best;
}

}  // namespace

std::optional<WordLayout> WordLayout::of(const Table& table, const ReadOptions& options,
                                         const std::vector<bool>* starts) {
  const size_t rows = std::min(table.rows(), judged_words);
  if (!options.entities.value_or(options.verbatim != true) || rows < 2 || table.columns.size() > most_word_columns)
    return std::nullopt;
  std::vector<WordColumn> columns;
  for (size_t column = 0; column < table.columns.size(); ++column) columns.emplace_back(table, column, rows);
  const std::optional<size_t> words = column_of_words(columns, rows);
  if (!words) return std::nullopt;
  WordLayout layout{*words};
  for (size_t column = 0; column < columns.size(); ++column) {
    if (columns[column].is_group) layout.groups.push_back(column);
    const bool counts = column < *words && !columns[column].is_group && columns[column].counts_words();
    if (counts && !layout.counter) layout.counter = column;
  }
  layout.tags = column_of_tags(columns, layout);
  if (!layout.tags && options.entities != true) return std::nullopt;
  if (layout.tags && columns[*layout.tags].survey.marks_entities()) return layout;

  // Other tags could be the labels of single words, so the file must also look like running text.
  const auto sentences = static_cast<size_t>(std::ranges::count(layout.sentence_starts(table, starts, rows), true));
  const TagSurvey* tags = layout.tags ? &columns[*layout.tags].survey : nullptr;
  const bool has_outside = tags != nullptr && tags->has_letter_o() && tags->style() >= TagStyle::types;
  const bool is_named = names_words(columns[*words].name) &&
                        std::ranges::any_of(layout.groups, [&](size_t x) { return names_sentences(columns[x].name); });
  if (has_outside && (options.entities == true || is_named || (starts != nullptr && sentences > 1))) return layout;
  const bool is_all_marked = tags != nullptr && tags->style() == TagStyle::marked;
  if (is_all_marked && (options.entities == true || is_named || (starts != nullptr && sentences > 2))) return layout;
  const bool has_marks = 2 * columns[*words].marks + 1 >= sentences;
  const bool is_prose = sentences > 2 && 3 * sentences < rows && (has_marks || (is_named && options.entities == true));
  return is_prose || (has_outside && 50 * columns[*words].marks > rows) ? std::optional(layout) : std::nullopt;
}

std::vector<bool> WordLayout::sentence_starts(const Table& table, const std::vector<bool>* starts, size_t rows) const {
  const bool has_empty_lines = groups.empty() && !counter && !table.reading.value("format", "").starts_with("JSON");
  std::vector<bool> first(rows);
  std::vector<std::string_view> names(groups.size());
  std::optional<int64_t> count;
  for (size_t row = 0; row < rows; ++row) {
    bool is_first = row == 0 || (starts != nullptr && (*starts)[row]);
    if (row > 0 && starts == nullptr && has_empty_lines)
      is_first = table.line(row) > table.line(row - 1) + 1 + std::ranges::count(table.cell(row - 1, words), '\n');
    for (size_t i = 0; i < groups.size(); ++i) {
      const std::string_view name = trim(table.cell(row, groups[i]));
      if (!name.empty() && std::exchange(names[i], name) != name) is_first = true;
    }
    if (const auto now = counter ? parse_integer(trim(table.cell(row, *counter))) : std::nullopt) {
      // CoNLL-U has a line such as 1-2 before the words that a contraction stands for.
      const bool follows_range = row > 0 && !parse_integer(trim(table.cell(row - 1, *counter)));
      is_first = is_first || (count && *now <= *count && *now <= 1 && !follows_range);
      count = now;
    }
    first[row] = is_first;
  }
  return first;
}

}  // namespace fettle
