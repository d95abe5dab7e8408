#include "core/tasks/token_classification/span_columns.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/data/findings.h"
#include "core/tables/column_names.h"
#include "core/tables/question.h"
#include "core/tables/words/sentences.h"
#include "core/tasks/token_classification/entity_columns.h"
#include "core/tasks/token_classification/findings.h"
#include "core/tasks/token_classification/word_cells.h"

namespace fettle::token_classification {
namespace {

/// As an intent stands beside its slots.
bool has_label_for_texts(const Table& table, const std::vector<EntityColumn>& entities) {
  for (size_t column = 0; column < table.columns.size(); ++column) {
    const bool is_label = role_of_name(table.columns[column]) == ColumnRole::label;
    if (!is_label || std::ranges::count(table.roles.bookkeeping, column) > 0) continue;
    if (std::ranges::count(entities, column, &EntityColumn::column) > 0) continue;
    for (size_t row = 0; row < table.rows(); ++row) {
      if (const std::string_view cell = trim(table.cell(row, column)); !cell.empty() && cell != "[]") return true;
    }
  }
  return false;
}

/// `columns` are equally likely. Those with bare tags each stand for one type, so all of them may be meant.
Finding ask_about_entities(const Table& table, const std::vector<EntityColumn>& columns) {
  Json readings = Json::array();
  Json all = Json::array();
  std::vector<std::string> others;
  for (const EntityColumn& each : columns) {
    readings.push_back({{options::label_columns.key, column_reference(table, each.column)}});
    all.push_back(column_reference(table, each.column));
    if (&each != columns.data()) others.push_back(excerpt(table.columns[each.column]));
  }
  if (std::ranges::all_of(columns, &EntityColumn::is_bare)) readings.push_back({{options::label_columns.key, all}});
  return question(
      findings::label_column_unsure({{"taken", table.columns[columns[0].column]}, {"other", join(others, " / ")}}),
      table.file, std::move(readings));
}

std::optional<size_t> texts_of(const Table& table, const EntityColumn& entities) {
  return entities.form == EntityColumn::Form::spans ? texts_of_spans(table, entities.column) : entities.texts;
}

}  // namespace

bool is_laid_out_for_entities(const Table& table, const Config& request) {
  if (table.roles.task == tagging_task) return true;
  if (request.has(options::label_columns)) {
    const Json named = request.value(options::label_columns);
    const std::optional<size_t> column = named.empty() ? std::nullopt : find_column(table, named.front());
    const auto entities = column ? EntityColumn::of(table, *column, false) : std::nullopt;
    return entities && (entities->rank > 0 || entities->form == EntityColumn::Form::tags);
  }
  if (!table.roles.labels.empty()) return false;
  const std::vector<EntityColumn> found = entity_columns(table);
  return !found.empty() && found[0].rank > 0 && !has_label_for_texts(table, found);
}

Columns choose_span_columns(const Table& table, const Config& request, Findings& found) {
  const auto refuse = [&] {
    fail(findings::entity_column_absent(column_arguments(table)).in(table.file).about(options::label_columns.key));
  };
  Columns columns{.text = 0, .pair = {}, .labels = given_columns(table, request, options::label_columns)};
  std::vector<EntityColumn> chosen;
  for (const size_t column : columns.labels) {
    const std::optional<EntityColumn> entities = EntityColumn::of(table, column, true);
    entities ? chosen.push_back(*entities) : refuse();
  }
  if (chosen.empty()) {
    chosen = entity_columns(table);
    if (chosen.empty()) refuse();
    std::erase_if(chosen, [best = chosen[0].rank](const EntityColumn& each) { return each.rank < best; });
    if (chosen.size() > 1) found.push_back(ask_about_entities(table, chosen));
    columns.labels = {chosen[0].column};
  }
  const std::vector<size_t> given = given_columns(table, request, options::text_column);
  const std::optional<size_t> texts = given.empty() ? texts_of(table, chosen[0]) : given[0];
  if (!texts) fail_to_detect(table, options::text_column);
  columns.text = *texts;
  if (std::ranges::count(columns.labels, columns.text) > 0)
    fail(findings::column_reused({{"column", table.columns[columns.text]}})
             .in(table.file)
             .about(options::label_columns.key));
  return columns;
}

size_t choose_column_to_tag(const Table& table, const Config& request, Findings& found) {
  if (request.has(options::text_column)) return given_columns(table, request, options::text_column).at(0);
  const std::vector<EntityColumn> entities =
      table.roles.task == tagging_task ? std::vector<EntityColumn>() : entity_columns(table);
  if (const auto texts = entities.empty() ? std::nullopt : texts_of(table, entities[0])) return *texts;
  const bool has_text = table.roles.text || std::ranges::any_of(table.columns, [](const std::string& name) {
                          return role_of_name(name) == ColumnRole::text;
                        });
  if (const auto words = has_text ? std::nullopt : column_of_word_lists(table)) return *words;
  return choose_one_text_column(table, request, found);
}

std::optional<Table> joined_words(const Table& table, size_t column) {
  if (!holds_word_lists(table, column)) return std::nullopt;
  Table texts;
  texts.file = table.file;
  texts.columns = {table.columns[column]};
  for (size_t row = 0; row < table.rows(); ++row) {
    const auto words = listed_items(table.cell(row, column));
    texts.add_row({words ? joined(*words) : std::string(table.cell(row, column))}, table.line(row));
  }
  return texts;
}

}  // namespace fettle::token_classification
