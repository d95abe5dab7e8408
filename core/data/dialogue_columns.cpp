#include "core/data/dialogue_columns.h"

#include "core/base/text.h"
#include "core/data/dialogue.h"
#include "core/data/findings.h"
#include "core/data/python_literal.h"
#include "core/tables/question.h"

namespace fettle::dialogue_columns {

std::vector<size_t> columns_called(const Table& table, KnownNames names) {
  std::vector<size_t> columns;
  for (const char* name : names) {
    if (const std::optional<size_t> column = find_column(table, name)) columns.push_back(*column);
  }
  return columns;
}

bool lists_pass(const Table& table, size_t column, bool (*test)(const Json& list)) {
  constexpr size_t enough_cells = 50;
  size_t filled = 0;
  size_t passed = 0;
  for (size_t row = 0; row < table.rows() && filled < enough_cells; ++row) {
    const std::string_view cell = trim(table.cell(row, column));
    if (cell.empty() || cell == "[]") continue;
    ++filled;
    const Json list = cell.starts_with('[') ? parse_json_or_python(cell) : Json();
    passed += list.is_array() && !list.empty() && test(list) ? 1 : 0;
  }
  return passed > 0 && 2 * passed >= filled;
}

bool ends_with_answer(const Json& list) {
  ParsedDialogue parsed;
  parsed.add_messages(list.back());
  return parsed.dialogue.messages.empty() || parsed.dialogue.messages.back()["role"] == "assistant";
}

std::vector<size_t> named_prompts(const Table& table) {
  return columns_called(table, {"instruction", "prompt", "question", "article", "query", "problem", "user"});
}

size_t take_first(const Table& table, const std::vector<size_t>& candidates, const OptionSpec& option,
                  Findings& found) {
  if (candidates.empty()) fail_to_detect(table, option);
  if (candidates.size() > 1) {
    Json readings = Json::array();
    for (const size_t column : candidates) readings.push_back({{option.key, column_reference(table, column)}});
    const std::vector<std::string> others = names_of(table, {candidates.begin() + 1, candidates.end()});
    const FindingKind& kind =
        &option == &options::text_column ? findings::text_column_unsure : findings::answer_column_unsure;
    found.push_back(question(kind({{"taken", table.columns[candidates[0]]}, {"other", join(others, " / ")}}),
                             table.file, readings));
  }
  return candidates[0];
}

std::optional<size_t> given_column(const Table& table, const Config& config, const OptionSpec& option) {
  const std::vector<size_t> columns = given_columns(table, config, option);
  if (columns.size() > 1) fail(findings::answer_columns_several().in(table.file).about(option.key));
  return columns.empty() ? std::nullopt : std::optional(columns[0]);
}

}  // namespace fettle::dialogue_columns
