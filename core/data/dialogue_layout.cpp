#include "core/data/dialogue_layout.h"

#include "core/base/text.h"
#include "core/data/dialogue.h"
#include "core/data/dialogue_columns.h"
#include "core/data/findings.h"

namespace fettle {
namespace {

using namespace dialogue_columns;

std::vector<size_t> answer_candidates(const Table& table) {
  return columns_called(table, {"output", "completion", "response", "answer", "summary", "highlights", "assistant",
                                "solution", "target", "reply"});
}

/// Messages come first, since a plain prompt beside them only repeats their first turn.
std::vector<size_t> prompt_candidates(const Table& table, std::optional<size_t> answer) {
  const std::vector<size_t> answers = answer_candidates(table);
  std::vector<size_t> columns;
  for (size_t column = 0; column < table.columns.size(); ++column) {
    const bool answers_another = column == answer || std::ranges::count(answers, column) > 0;
    if (!answers_another && holds_messages(table, column)) columns.push_back(column);
  }
  const std::vector<size_t> usual = columns_called(table, {"messages", "conversations"});
  std::stable_partition(columns.begin(), columns.end(),
                        [&](size_t column) { return std::ranges::count(usual, column) > 0; });
  if (columns.empty()) columns = named_prompts(table);
  if (columns.empty()) columns = columns_called(table, {"input", "text", "document", "source"});
  std::erase(columns, answer);
  return columns;
}

/// Files that were joined leave prompts in a column that is filled only where the chosen one is empty.
void refuse_mixed_layouts(const Table& table, size_t chosen, std::vector<size_t> others) {
  const auto is_filled = [&](size_t row, size_t column) { return !trim(table.cell(row, column)).empty(); };
  std::ranges::copy(named_prompts(table), std::back_inserter(others));
  for (size_t row = 0; row < table.rows(); ++row) {
    if (is_filled(row, chosen)) std::erase_if(others, [&](size_t column) { return is_filled(row, column); });
  }
  std::vector<size_t> rows;
  for (size_t row = 0; row < table.rows(); ++row) {
    if (std::ranges::any_of(others, [&](size_t column) { return is_filled(row, column); })) rows.push_back(row);
  }
  if (rows.empty()) return;
  const size_t other = *std::ranges::find_if(others, [&](size_t column) { return is_filled(rows[0], column); });
  fail(table.finding(findings::layouts_mixed, rows,
                     {{"column", table.columns[chosen]}, {"other", table.columns[other]}}));
}

}  // namespace

bool holds_messages(const Table& table, size_t column) {
  return lists_pass(table, column, [](const Json& list) { return is_message(list.front()); });
}

Columns choose_dialogue_columns(const Table& table, const Config& config, Answers answers, Findings& found) {
  const std::optional<size_t> text = given_column(table, config, options::text_column);
  std::optional<size_t> answer = given_column(table, config, options::label_columns);
  std::vector<size_t> prompts = prompt_candidates(table, answer);
  if (prompts.empty() && answer && holds_messages(table, *answer)) prompts = {*answer};
  if (prompts.empty() && table.columns.size() == 1) prompts = {0};
  Columns columns{text ? *text : take_first(table, prompts, options::text_column, found),
                  given_column(table, config, options::pair_column),
                  {}};
  if (!text) refuse_mixed_layouts(table, columns.text, prompts);

  const bool has_messages = holds_messages(table, columns.text);
  if (!answer) {
    std::vector<size_t> candidates = answer_candidates(table);
    std::erase(candidates, columns.text);
    if (has_messages && (candidates.empty() || lists_pass(table, columns.text, ends_with_answer)))
      candidates = {columns.text};
    if (!candidates.empty() || answers == Answers::required)
      answer = take_first(table, candidates, options::label_columns, found);
  }
  if (answer) columns.labels = {*answer};
  if (!has_messages && !columns.pair && std::ranges::count(prompts, columns.text) > 0) {
    for (const size_t column : columns_called(table, {"input", "context"})) {
      if (!columns.pair && column != columns.text && column != answer) columns.pair = column;
    }
  }
  if ((answer == columns.text && !has_messages) || columns.pair == columns.text || (answer && columns.pair == answer)) {
    const std::string& name = table.columns[columns.pair == columns.text ? columns.text : *answer];
    fail(findings::column_reused({{"column", name}}).in(table.file).about(options::label_columns.key));
  }
  return columns;
}

DialogueLayout DialogueLayout::of(const Table& table, const Columns& columns, const Config& config) {
  DialogueLayout layout;
  layout.prompt = columns.text;
  layout.input = columns.pair;
  if (!columns.labels.empty() && columns.labels[0] != columns.text) layout.answer = columns.labels[0];
  layout.prompt_has_messages = holds_messages(table, layout.prompt);
  layout.answer_has_messages = layout.answer && holds_messages(table, *layout.answer);
  if (columns.labels.size() == 2) layout.rejected = columns.labels[1];
  layout.rejected_has_messages = layout.rejected && holds_messages(table, *layout.rejected);
  const auto further = [&](KnownNames names, bool (*test)(const Json&)) -> std::optional<size_t> {
    for (const size_t column : columns_called(table, names)) {
      if (!layout.uses(column) && (test == nullptr || lists_pass(table, column, test))) return column;
    }
    return std::nullopt;
  };
  layout.system = further({"system", "system_prompt", "system_message", "systemInstruction", "systemInstruction.parts",
                           "system_instruction", "system_instruction.parts"},
                          nullptr);
  layout.tools =
      further({"tools", "functions", "input.tools"}, [](const Json& list) { return list.front().is_object(); });
  layout.history = further({"history"}, [](const Json& list) { return list.front().is_array(); });
  layout.merges_system = config[options::system_turns] == "merge";
  const std::string format = table.reading.value("format", "");
  layout.mends_line_ends = format.find("JSON") == std::string::npos && format != "Parquet";
  return layout;
}

bool DialogueLayout::has_lists_in(size_t column) const {
  return (column == prompt && prompt_has_messages) || (column == answer && answer_has_messages) ||
         (column == rejected && rejected_has_messages) || column == tools || column == history;
}

bool DialogueLayout::uses(size_t column) const {
  return column == prompt || column == input || column == answer || column == rejected || column == system ||
         column == tools || column == history;
}

}  // namespace fettle
