// Which columns hold a prompt with its chosen and its rejected answer.

#include <set>

#include "core/base/text.h"
#include "core/data/dialogue.h"
#include "core/data/dialogue_columns.h"
#include "core/data/dialogue_layout.h"
#include "core/data/findings.h"

namespace fettle {
namespace {

using namespace dialogue_columns;

/// Empty unless both are there. A JSON file's lone message is spread over a column for each of its keys.
std::vector<size_t> named_preference_columns(const Table& table) {
  for (const auto& [better, worse] :
       std::initializer_list<std::pair<std::string, std::string>>{{"chosen", "rejected"},
                                                                  {"preferred_output", "non_preferred_output"},
                                                                  {"chosen_response", "rejected_response"},
                                                                  {"response_chosen", "response_rejected"},
                                                                  {"response", "rejected_response"},
                                                                  {"messages", "rejected_response"},
                                                                  {"messages", "rejected_messages"}}) {
    for (const char* key : {"", ".value", ".content"}) {
      const std::optional<size_t> chosen = find_column(table, better + key);
      const std::optional<size_t> rejected = find_column(table, worse + key);
      if (chosen && rejected) return {*chosen, *rejected};
    }
  }
  return {};
}

bool starts_with_prompt(const Json& list) {
  ParsedDialogue parsed;
  parsed.add_messages(list.front());
  return !parsed.dialogue.messages.empty() && parsed.dialogue.messages[0]["role"] != "assistant";
}

/// Also where the last role is not known, so that the finding is about that.
bool awaits_answer(const Json& list) {
  ParsedDialogue parsed;
  parsed.add_messages(list.back());
  return is_message(list.front()) && (parsed.fault != DialogueFault::none || !ends_with_answer(list));
}

/// Empty where the prompt has no column of its own.
std::vector<size_t> preference_prompts(const Table& table, const std::vector<size_t>& answers) {
  std::vector<size_t> columns;
  if (lists_pass(table, answers[0], starts_with_prompt)) return columns;
  for (size_t column = 0; column < table.columns.size(); ++column) {
    if (lists_pass(table, column, awaits_answer)) columns.push_back(column);
  }
  if (columns.empty()) columns = named_prompts(table);
  if (columns.empty()) columns = columns_called(table, {"input", "text", "context"});
  std::erase_if(columns, [&](size_t column) { return std::ranges::count(answers, column) > 0; });
  return columns;
}

/// Answers often start alike by chance, so a column of another name is likelier to hold the prompts if its texts vary
/// far more than those starts do.
std::vector<size_t> unnamed_prompts(const Table& table, const std::vector<size_t>& answers) {
  if (lists_pass(table, answers[0], starts_with_prompt)) return {};
  const size_t rows = std::min<size_t>(table.rows(), 300);
  std::set<std::string_view> starts;
  for (size_t row = 0; row < rows; ++row) {
    const std::string_view chosen = table.cell(row, answers[0]);
    const std::string_view rejected = table.cell(row, answers[1]);
    starts.emplace(chosen.begin(), std::ranges::mismatch(chosen, rejected).in1);
  }
  std::vector<size_t> columns;
  for (size_t column = 0; column < table.columns.size(); ++column) {
    std::set<std::string_view> phrases;
    for (size_t row = 0; row < rows; ++row) {
      const std::string_view cell = trim(table.cell(row, column));
      if (cell.find(' ') != std::string_view::npos && !cell.starts_with('[')) phrases.insert(cell);
    }
    if (phrases.size() > 2 * starts.size() && std::ranges::count(answers, column) == 0) columns.push_back(column);
  }
  return columns;
}

/// A list of several answers would be learnt as one text, with its brackets and quotes. Where both columns have such
/// lists, or the user has named them, that may be meant.
void review_listed_answers(const Table& table, const Config& config, const std::vector<size_t>& answers,
                           Findings& found) {
  std::vector<size_t> listed = answers;
  std::erase_if(listed, [&](size_t column) {
    return !lists_pass(table, column, [](const Json& list) { return list.front().is_string(); });
  });
  if (listed.empty()) return;
  const bool may_be_meant = listed.size() == answers.size() || config.has(options::label_columns);
  const FindingKind& kind = may_be_meant ? findings::answer_lists_as_text : findings::answers_listed;
  Finding finding = kind({{"column", table.columns[listed[0]]}}).in(table.file).about(options::label_columns.key);
  if (!may_be_meant) fail(std::move(finding));
  found.push_back(std::move(finding));
}

}  // namespace

bool is_laid_out_for_preference(const Table& table, const Config& config) {
  const std::vector<size_t> answers = named_preference_columns(table);
  if (answers.empty()) return false;
  if (config.has(options::label_columns)) {
    std::set<std::optional<size_t>> given;
    for (const Json& reference : config.value(options::label_columns)) given.insert(find_column(table, reference));
    if (given != std::set<std::optional<size_t>>{answers[0], answers[1]}) return false;
  }
  // Columns of these names may also hold votes, flags or classes.
  std::vector<std::string_view> cells;
  for (size_t row = 0; row < std::min<size_t>(table.rows(), 300); ++row) {
    if (const std::string_view cell = trim(table.cell(row, answers[1])); !cell.empty()) cells.push_back(cell);
  }
  if (2 * std::set(cells.begin(), cells.end()).size() > cells.size()) return true;
  const auto is_phrase = [](std::string_view cell) { return cell.find(' ') != std::string_view::npos; };
  return std::ranges::any_of(cells, is_phrase) &&
         (holds_messages(table, answers[1]) || !preference_prompts(table, answers).empty());
}

Columns choose_preference_columns(const Table& table, const Config& config, Findings& found) {
  Columns columns{0, given_column(table, config, options::pair_column),
                  given_columns(table, config, options::label_columns)};
  if (columns.labels.empty()) columns.labels = named_preference_columns(table);
  if (columns.labels.size() != 2 || columns.labels[0] == columns.labels[1])
    fail(findings::preference_columns_needed(column_arguments(table)).in(table.file).about(options::label_columns.key));
  review_listed_answers(table, config, columns.labels, found);
  const std::vector<size_t> prompts = preference_prompts(table, columns.labels);
  if (const std::optional<size_t> text = given_column(table, config, options::text_column)) {
    columns.text = *text;
  } else {
    std::vector<size_t> candidates = prompts.empty() ? unnamed_prompts(table, columns.labels) : prompts;
    if (prompts.empty()) candidates.push_back(columns.labels[0]);
    columns.text = take_first(table, candidates, options::text_column, found);
  }
  if (!columns.pair && std::ranges::count(prompts, columns.text) > 0 && !holds_messages(table, columns.text)) {
    for (const size_t column : columns_called(table, {"input", "context"})) {
      if (!columns.pair && column != columns.text) columns.pair = column;
    }
  }
  const bool reuses_pair =
      columns.pair && (columns.pair == columns.text || std::ranges::count(columns.labels, *columns.pair) > 0);
  if (reuses_pair || columns.text == columns.labels[1]) {
    const std::string& name = table.columns[reuses_pair ? *columns.pair : columns.text];
    fail(findings::column_reused({{"column", name}}).in(table.file).about(options::label_columns.key));
  }
  return columns;
}

}  // namespace fettle
