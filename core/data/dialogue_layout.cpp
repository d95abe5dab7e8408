#include "core/data/dialogue_layout.h"

#include <set>

#include "core/base/text.h"
#include "core/data/dialogue.h"
#include "core/data/findings.h"
#include "core/data/python_literal.h"
#include "core/tables/question.h"

namespace fettle {
namespace {

using KnownNames = std::initializer_list<const char*>;

/// In the order of the names.
std::vector<size_t> columns_called(const Table& table, KnownNames names) {
  std::vector<size_t> columns;
  for (const char* name : names) {
    if (const std::optional<size_t> column = find_column(table, name)) columns.push_back(*column);
  }
  return columns;
}

/// Whether most of the first filled cells are lists that pass `test`. Empty lists say nothing.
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

std::vector<size_t> answer_candidates(const Table& table) {
  return columns_called(table, {"output", "completion", "response", "answer", "summary", "highlights", "assistant",
                                "solution", "target", "reply"});
}

std::vector<size_t> named_prompts(const Table& table) {
  return columns_called(table, {"instruction", "prompt", "question", "article", "query", "problem", "user"});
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

/// The first candidate, with a question if there are more.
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
    fail(findings::preference_columns_needed({{"columns", table.columns}})
             .in(table.file)
             .about(options::label_columns.key));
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
