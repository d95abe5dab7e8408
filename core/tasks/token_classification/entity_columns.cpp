#include "core/tasks/token_classification/entity_columns.h"

#include <algorithm>
#include <set>

#include "core/base/text.h"
#include "core/data/python_literal.h"
#include "core/tables/column_names.h"
#include "core/tables/words/sentences.h"
#include "core/tables/words/tags.h"
#include "core/tasks/token_classification/offsets.h"
#include "core/tasks/token_classification/word_cells.h"

namespace fettle::token_classification {
namespace {

constexpr size_t most_judged_columns = 200;

size_t judged_columns(const Table& table) { return std::min(table.columns.size(), most_judged_columns); }

/// The first rows in which a column holds more than an empty list.
std::vector<size_t> filled_rows(const Table& table, size_t column) {
  constexpr size_t enough_rows = 200;
  constexpr size_t enough_bytes = 1 << 20;
  std::vector<size_t> rows;
  for (size_t row = 0, bytes = 0; row < table.rows() && rows.size() < enough_rows && bytes < enough_bytes; ++row) {
    const std::string_view cell = trim(table.cell(row, column));
    if (cell.empty() || cell == "[]" || cell == R"({"entities":[]})" || cell == "{'entities': []}") continue;
    rows.push_back(row);
    bytes += cell.size();
  }
  return rows;
}

Json structure_in(std::string_view cell) {
  cell = trim(cell);
  return cell.starts_with('[') || cell.starts_with('{') ? parse_json_or_python(cell) : Json(cell);
}

bool has_word_in_name(std::string_view name, std::initializer_list<std::string_view> starts) {
  const std::string stem = '_' + stem_of_name(name);
  return std::ranges::any_of(
      starts, [&](std::string_view start) { return stem.find('_' + std::string(start)) != std::string::npos; });
}

/// How many words a cell has. Nothing for a list of sentences.
std::optional<size_t> count_words(std::string_view cell, bool is_list) {
  if (!is_list) return places_between_spaces(cell).size();
  const auto words = listed_items(cell);
  const auto is_phrase = [](const std::string& word) { return trim(word).find(' ') != std::string_view::npos; };
  if (!words || 2 * std::ranges::count_if(*words, is_phrase) > std::ssize(*words)) return std::nullopt;
  return words->size();
}

/// A column's first lists of tags.
struct SampledTags {
  SampledTags(const Table& table, size_t column, const std::vector<size_t>& rows) {
    for (const size_t row : rows) {
      const auto tags = tags_in(table.cell(row, column));
      if (!tags) continue;
      counts.emplace_back(row, tags->size());
      lengths.insert(tags->size());
      for (const std::string& tag : *tags) {
        survey.add(trim(tag));
        has_flags = has_flags || tag == "true" || tag == "false";
      }
    }
  }

  /// The column that has as many words in most rows, and in how many. Lists of words go before texts.
  std::pair<std::optional<size_t>, size_t> words(const Table& table, size_t own) const {
    std::tuple<bool, int, size_t, std::optional<size_t>> best;
    for (size_t column = 0; column < judged_columns(table); ++column) {
      if (column == own || counts.empty() || (table.roles.task == tagging_task && column != table.roles.text)) continue;
      const bool is_list = holds_word_lists(table, column);
      const std::string& name = table.columns[column];
      const int hint = names_words(name) ? 2 + int{is_list} : int{role_of_name(name) == ColumnRole::text};
      if (hint == 0 && is_list &&
          SampledTags(table, column, filled_rows(table, column)).survey.style() != TagStyle::plain)
        continue;
      const auto equal = static_cast<size_t>(std::ranges::count_if(counts, [&](const auto& each) {
        return count_words(table.cell(each.first, column), is_list) == each.second;
      }));
      const bool is_likely = 2 * equal >= counts.size() || hint > 1;
      if ((is_likely || hint > 0) &&
          std::tuple(is_likely, hint, equal) > std::tuple(std::get<0>(best), std::get<1>(best), std::get<2>(best)))
        best = {is_likely, hint, equal, column};
    }
    return {std::get<3>(best), std::get<2>(best)};
  }

  TagSurvey survey;
  std::vector<std::pair<size_t, size_t>> counts;  ///< Each row's.
  std::set<size_t> lengths;
  bool has_flags = false;
};

int rank_of_tags(const Table& table, size_t column, const TagSurvey& survey) {
  const std::string& name = table.columns[column];
  if (survey.marks_phrases() || has_word_in_name(name, {"pos", "upos", "xpos", "chunk"})) return 1;
  const bool is_named = has_word_in_name(name, {"ner", "entit", "tag", "label", "bio", "iob", "slot"});
  if (survey.style() >= TagStyle::marks) return 6;
  if (survey.has_letter_o() && survey.style() == TagStyle::types) return 5;
  if (std::ranges::count(table.roles.labels, column) > 0) return 4;
  return is_named ? 3 : 0;
}

std::optional<EntityColumn> as_tags(const Table& table, size_t column, const std::vector<size_t>& rows, bool is_named) {
  const bool is_list = trim(table.cell(rows[0], column)).starts_with('[');
  // Most columns are prose or classes, which one look shows.
  if (!is_list && !is_named &&
      !SampledTags(table, column, {rows.begin(), rows.begin() + std::min<ptrdiff_t>(std::ssize(rows), 20)})
           .survey.has_letter_o())
    return std::nullopt;
  const SampledTags tags(table, column, rows);
  if (2 * tags.counts.size() <= rows.size() || tags.has_flags) return std::nullopt;
  const bool is_folded = table.roles.task == tagging_task;
  const bool has_several = *tags.lengths.rbegin() > 1;
  if (!is_folded && !has_several && !tags.survey.marks_entities()) return std::nullopt;
  const auto [words, equal] = tags.words(table, column);
  const EntityColumn found{column, EntityColumn::Form::tags, rank_of_tags(table, column, tags.survey),
                           tags.survey.style() == TagStyle::marks, words};
  if (is_folded) return is_list ? std::optional(found) : std::nullopt;
  if (tags.survey.marks_entities() && (has_several || is_list)) return found;
  const bool has_outside = tags.survey.has_letter_o() && tags.survey.style() >= TagStyle::types;
  // Other lists are tags only where their lengths follow those of the texts.
  if (!words || !has_several || 10 * equal < (has_outside ? 5 : 8) * tags.counts.size()) return std::nullopt;
  const bool has_named_words = names_words(table.columns[*words]) && holds_word_lists(table, *words);
  const bool is_tagged = has_outside || (tags.survey.style() == TagStyle::numbered && tags.lengths.size() > 2);
  if (names_words(table.columns[column]) || !(has_named_words || is_tagged)) return std::nullopt;
  return found;
}

}  // namespace

std::optional<EntityColumn> EntityColumn::of(const Table& table, size_t column, bool is_named) {
  const std::string& name = table.columns[column];
  const std::vector<size_t> rows = filled_rows(table, column);
  const bool names_spans = has_word_in_name(name, {"span", "entit", "ents"});
  if (rows.empty()) return is_named || names_spans ? std::optional(EntityColumn{column, Form::spans}) : std::nullopt;
  const auto spanned = std::ranges::count_if(rows, [&](size_t row) {
    const Json value = structure_in(table.cell(row, column));
    return lists_spans(value) || ((is_named || names_spans) && written_spans(value));
  });
  if (2 * spanned < std::ssize(rows)) return as_tags(table, column, rows, is_named);
  // spaCy lists its tokens with their offsets and parts of speech.
  return is_named || !names_words(name) ? std::optional(EntityColumn{column, Form::spans, 7}) : std::nullopt;
}

std::vector<EntityColumn> entity_columns(const Table& table) {
  std::vector<EntityColumn> found;
  for (size_t column = 0; column < judged_columns(table); ++column) {
    if (column == table.roles.text || std::ranges::count(table.roles.bookkeeping, column) > 0) continue;
    std::optional<EntityColumn> entities = EntityColumn::of(table, column, false);
    if (!entities) continue;
    if (has_word_in_name(table.columns[column], {"pred", "suggest"})) entities->rank = std::min(entities->rank, 2);
    found.push_back(*entities);
  }
  std::ranges::stable_sort(found, std::greater(), &EntityColumn::rank);
  return found;
}

std::optional<size_t> texts_of_spans(const Table& table, size_t spans) {
  std::vector<std::pair<size_t, std::vector<WrittenSpan>>> sample;
  for (const size_t row : filled_rows(table, spans)) {
    if (auto written = written_spans(structure_in(table.cell(row, spans))))
      sample.emplace_back(row, std::move(*written));
  }
  std::optional<size_t> best;
  std::tuple<size_t, bool, bool, size_t, size_t> most;
  for (size_t column = 0; column < judged_columns(table); ++column) {
    const std::vector<size_t> rows = filled_rows(table, column);
    if (column == spans || rows.empty()) continue;
    const bool is_list = holds_word_lists(table, column);
    if (is_list ? !names_words(table.columns[column]) : structure_in(table.cell(rows[0], column)).is_structured())
      continue;
    size_t quoted = 0;
    size_t fit = 0;
    for (const auto& [row, written] : sample) {
      if (is_list) break;
      const PlacedSpans placed = placed_by_quotes(table.cell(row, column), written, countings[0]);
      quoted +=
          std::ranges::count_if(written, [](const WrittenSpan& x) { return x.quote.has_value(); }) - placed.misquoted;
      fit += placed.fit;
    }
    const bool is_named = is_list || role_of_name(table.columns[column]) == ColumnRole::text;
    const std::tuple score(quoted, column == table.roles.text, is_named, fit,
                           is_list ? 0 : table.cell(rows[0], column).size());
    if (!best || score > most) std::tie(best, most) = std::pair(column, score);
  }
  return best;
}

std::optional<size_t> column_of_word_lists(const Table& table) {
  for (size_t column = 0; column < judged_columns(table); ++column) {
    if (names_words(table.columns[column]) && holds_word_lists(table, column)) return column;
  }
  return std::nullopt;
}

}  // namespace fettle::token_classification
