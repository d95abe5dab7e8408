// Tells the tables that hold no labels by their layout. A task that Fettle gains takes its `recognizes` from here.

#include "core/data/other_tasks.h"

#include <algorithm>
#include <set>

#include "core/base/text.h"
#include "core/data/dialogue.h"
#include "core/data/findings.h"
#include "core/data/python_literal.h"
#include "core/tables/column_names.h"
#include "core/tables/words/sentences.h"
#include "core/tables/words/written_spans.h"

namespace fettle {
namespace {

constexpr size_t layout_rows = 300;
constexpr size_t layout_columns = 200;

/// The filled cells at the start of a column.
struct ColumnStart {
  std::string name;  ///< In lower case.
  std::vector<std::string_view> cells = {};
  std::vector<Json> lists = {};  ///< Those cells that are lists with something in them.

  /// Whether most of the lists start with such an item.
  bool lists_hold(bool (*test)(const Json&)) const {
    const auto count = std::ranges::count_if(lists, [&](const Json& list) { return test(list.front()); });
    return 2 * count > std::ssize(lists);
  }
  size_t distinct() const { return std::set(cells.begin(), cells.end()).size(); }
};

using ColumnStarts = std::vector<ColumnStart>;

ColumnStarts column_starts(const Table& table) {
  ColumnStarts starts;
  for (size_t column = 0; column < std::min(table.columns.size(), layout_columns); ++column) {
    ColumnStart& start = starts.emplace_back(ColumnStart{ascii_lower(table.columns[column])});
    for (size_t row = 0; row < std::min(table.rows(), layout_rows); ++row) {
      const std::string_view cell = trim(table.cell(row, column));
      if (cell.empty()) continue;
      start.cells.push_back(cell);
      if (!cell.starts_with('[')) continue;
      Json list = parse_json_or_python(cell);
      if (list.is_array() && !list.empty()) start.lists.push_back(std::move(list));
    }
  }
  return starts;
}

bool is_span(const Json& item) { return lists_spans(Json::array({item})); }

/// O, B-PER and the like: alone in each cell, after its word, or one for each word.
bool holds_entity_tags(const ColumnStart& column) {
  size_t tagged = 0;
  std::set<std::string> kinds;
  for (const std::string_view cell : column.cells) {
    constexpr std::string_view between = " \t,[]'\"";
    bool last_is_tag = false;
    for (size_t at = 0; (at = cell.find_first_not_of(between, at)) < cell.size();) {
      const std::string_view word = cell.substr(at, cell.find_first_of(between, at) - at);
      const bool typed = word.size() > 2 && (word[1] == '-' || word[1] == '_');
      last_is_tag = word == "O" || word == "B" || word == "I" || (typed && word.find_first_of("BIESLU") == 0);
      if (last_is_tag) kinds.emplace(word.substr(0, 2));
      at += word.size();
    }
    tagged += last_is_tag ? 1 : 0;
  }
  const bool begins = kinds.contains("B-") || kinds.contains("I-") || kinds.contains("S-") || kinds.contains("B_") ||
                      (kinds.contains("B") && kinds.contains("I"));
  return begins && kinds.contains("O") && 10 * tagged >= 9 * column.cells.size();
}

/// A list with an item for each word in the list of tokens.
bool holds_tag_per_token(const ColumnStart& column, const ColumnStarts& all) {
  return std::ranges::any_of(all, [&](const ColumnStart& words) {
    return (words.name == "tokens" || words.name == "words") && &words != &column && !words.lists.empty() &&
           std::ranges::equal(words.lists, column.lists, {}, &Json::size, &Json::size);
  });
}

/// CoNLL with any tags: a word on each line, punctuation too, and an empty line after each sentence.
bool has_word_per_line(const Table& table) {
  size_t words = 0;
  size_t marks = 0;
  size_t breaks = 0;
  for (size_t row = 1; row < std::min(table.rows(), layout_rows); ++row) {
    breaks += table.line(row) > table.line(row - 1) + 1 ? 1 : 0;
    std::string_view word = table.cell(row, parse_integer(table.cell(row, 0)) && table.cell_count(row) > 2 ? 1 : 0);
    if (word.starts_with("# ")) continue;
    if (table.columns.size() == 1) word = word.substr(0, word.find_first_of(" \t"));
    if (word.find_first_of(" \n") != std::string_view::npos) return false;
    ++words;
    marks += word == "." || word == "," || word == "?" || word == "!" || word == "。" ? 1 : 0;
  }
  return breaks >= 2 && 3 * breaks < words && 2 * marks >= breaks;
}

struct OtherTask {
  const char* name;  ///< Null for chat, and `tagging_task` for entities.
  size_t column;     ///< The one that shows it.
  bool is_nested = false;
};

const std::initializer_list<std::string_view> answer_names = {"output",  "completion", "response", "answer",
                                                              "summary", "highlights", "assistant"};

std::optional<size_t> column_among(const ColumnStarts& starts, std::initializer_list<std::string_view> names) {
  const auto found =
      std::ranges::find_if(starts, [&](const ColumnStart& x) { return std::ranges::count(names, x.name) > 0; });
  return found == starts.end() ? std::nullopt : std::optional<size_t>(found - starts.begin());
}

/// Entities may stand beside a label for the whole text, as slots do beside an intent.
std::optional<OtherTask> find_tagging(const Table& table, const ColumnStarts& starts, bool also_beside_labels = false) {
  const char* name = tagging_task;
  std::optional<OtherTask> found;
  bool has_label = false;
  for (size_t column = 0; column < starts.size(); ++column) {
    const ColumnStart& start = starts[column];
    if (start.lists_hold(is_span) || holds_entity_tags(start) || holds_tag_per_token(start, starts)) {
      if (!found) found = {name, column, !start.lists.empty()};
    } else if (role_of_name(start.name) == ColumnRole::label) {
      has_label = has_label || std::ranges::count(table.roles.bookkeeping, column) == 0;
    }
  }
  if (!found && has_word_per_line(table)) return OtherTask{name, starts.size() - 1};
  return has_label && !also_beside_labels ? std::nullopt : found;
}

/// SQuAD and its followers say where in the passage each answer starts.
bool locates_answers(const ColumnStart& column) {
  return column.name.ends_with("answer_start") || (!column.cells.empty() && column.cells[0].find_first_of("[{") == 0 &&
                                                   column.cells[0].find("answer_start") != std::string_view::npos);
}

bool holds_named_classes(const ColumnStart& column) {
  return role_of_name(column.name) == ColumnRole::label && column.distinct() > 1 &&
         2 * column.distinct() <= column.cells.size();
}

/// Prompts with answers may have been judged, and then the judgement is the label.
std::optional<OtherTask> find_generation(const ColumnStarts& starts) {
  const auto is_written = [&](size_t column) { return 2 * starts[column].distinct() > starts[column].cells.size(); };
  const auto is_flag = [](const ColumnStart& x) {
    return x.distinct() == 2 && x.cells.size() > 4 &&
           (parse_number(x.cells[0]) || x.cells[0].size() <= 3 || x.cells[0] == "true" || x.cells[0] == "false");
  };
  if (column_among(starts, {"label", "labels", "class", "intent", "sentiment"})) return std::nullopt;
  for (size_t column = 0; column < starts.size(); ++column) {
    if (locates_answers(starts[column]))
      return OtherTask{TR("question answering (finding the answer in a passage)"), column, true};
    if (starts[column].lists_hold(is_message)) return OtherTask{nullptr, column, true};
  }
  const auto answer = column_among(starts, answer_names);
  const bool asks = column_among(starts, {"instruction", "prompt", "question", "input", "article", "user"}).has_value();
  // Answers that repeat are labels, unless there is only one.
  if (!asks || !answer || (!is_written(*answer) && starts[*answer].distinct() != 1) ||
      std::ranges::any_of(starts, is_flag) ||
      std::all_of(starts[*answer].cells.begin(), starts[*answer].cells.end(), parse_number) ||
      column_among(starts, {"score", "rating"}))
    return std::nullopt;
  return OtherTask{nullptr, *answer};
}

/// Nothing also where the config names another column as the labels.
std::optional<OtherTask> find_other_task(const Table& table, const Config& config) {
  if (!config.has(options::label_columns) && !table.roles.labels.empty()) return std::nullopt;
  const ColumnStarts starts = column_starts(table);
  if (starts.empty()) return std::nullopt;
  std::optional<OtherTask> task = find_tagging(table, starts);
  const bool is_meant = config.has(options::text_column) && !config.has(options::label_columns) &&
                        std::ranges::any_of(starts, holds_named_classes);
  if (!task && !is_meant) task = find_generation(starts);
  if (!task || !config.has(options::label_columns)) return task;
  const Json labels = config.value(options::label_columns);
  const auto names_it = [&](const Json& label) {
    return label == table.columns[task->column] || label == task->column;
  };
  return std::any_of(labels.begin(), labels.end(), names_it) ? task : std::nullopt;
}

/// Whatever a config names as the labels is taken so, if it can be.
bool goes_on_with_labels(const OtherTask& task, const Config& config) {
  return config.has(options::label_columns) && !task.is_nested;
}

}  // namespace

bool is_laid_out_for_chat(const Table& table, const Config& config) {
  const std::optional<OtherTask> task = find_other_task(table, config);
  return task && task->name == nullptr && !goes_on_with_labels(*task, config);
}

Findings review_labels_for_decoder(const Table& table, const Columns& columns, const Config& config) {
  if (config.has(options::task) || columns.labels.size() != 1) return {};
  const std::string& column = table.columns[columns.labels[0]];
  if (ascii_lower(column) == "role" && ascii_lower(table.columns[columns.text]) == "content")
    return {findings::turns_taken_as_rows().in(table.file)};
  if (std::ranges::count(answer_names, ascii_lower(column)) == 0) return {};
  return {findings::answers_taken_as_labels({{"column", column}}).in(table.file).mended_by(options::task.key, "chat")};
}

void refuse_other_tasks(const Table& table, const Config& config, Findings& found) {
  const std::optional<OtherTask> task = find_other_task(table, config);
  if (!task && !config.has(options::task) && !config.has(options::label_columns) && !table.columns.empty()) {
    if (const auto beside = find_tagging(table, column_starts(table), true); beside && beside->is_nested) {
      found.push_back(findings::entities_unused({{"column", table.columns[beside->column]}})
                          .in(table.file)
                          .mended_by(options::task.key, tagging_task));
    }
  }
  if (!task) return;
  const std::string& column = table.columns[task->column];
  Finding finding = task->name == nullptr
                        ? findings::dialogues_as_labels({{"column", column}}).mended_by(options::task.key, "chat")
                        : findings::task_unsupported({{"task", task->name}, {"column", column}});
  if (task->name != nullptr && task->name == std::string_view(tagging_task))
    finding = findings::entities_as_labels({{"column", column}}).mended_by(options::task.key, tagging_task);
  finding.file = table.file.string();
  if (goes_on_with_labels(*task, config)) finding.severity = Severity::warning;
  if (finding.severity == Severity::error) fail(std::move(finding));
  found.push_back(std::move(finding));
}

}  // namespace fettle
