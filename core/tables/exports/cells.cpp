#include "core/tables/exports/cells.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/tables/column_names.h"
#include "core/tables/words/written_spans.h"

namespace fettle {

Json value_in(std::string_view cell) {
  cell = trim(cell);
  if (cell.empty()) return {};
  if (cell[0] != '[' && cell[0] != '{') return cell;
  if (Json value = try_parse_json(cell); !value.is_discarded()) return value;
  // NumPy prints no commas.
  const Json value = try_parse_json(replace_all(replace_all(cell, "' '", "','"), "'", "\""));
  return value.is_discarded() ? Json(cell) : value;
}

const Json& member(const Json& object, const char* key) {
  static const Json absent;
  const auto found = object.find(key);
  return found == object.end() ? absent : *found;
}

std::optional<Answer> answer_in(const Json& value) {
  if (value.is_object()) return std::nullopt;
  Answer answer;
  for (const Json& item : value) {  // A name or a number is its own only item.
    if (item.is_structured()) return std::nullopt;
    if (!item.is_null()) answer.insert(as_cell(item));
  }
  answer.erase("");
  return answer;
}

void add_answer(Question& question, size_t row, const Json& value) {
  const std::optional<Answer> answer = answer_in(value);
  if (!answer && value.is_array() && lists_spans(value)) {
    // Annotators who agree may have marked their spans in another order.
    std::vector<std::pair<int64_t, std::string>> sorted;
    for (const Json& span : value) {
      const auto read = written_spans(Json::array({span}));
      sorted.emplace_back(read && !read->empty() ? read->front().start : 0, to_text(span));
    }
    std::ranges::sort(sorted);
    std::string cell;
    for (const auto& entry : sorted) cell += (cell.empty() ? '[' : ',') + entry.second;
    question.kind = Question::Kind::spans;
    return question.answers[row].push_back({cell + ']'});
  }
  if (!answer && question.kind != Question::Kind::spans) question.kind = Question::Kind::other;
  if (value.is_number() && question.kind == Question::Kind::choice) question.kind = Question::Kind::rating;
  question.answers[row].push_back(answer ? *answer : Answer{to_text(value)});
}

void set_aside_written_answers(ToolExport& found) {
  for (Question& question : found.questions) {
    size_t given = 0;
    std::set<std::string_view> sentences;
    for (const auto& [row, answers] : question.answers) {
      for (const Answer& answer : answers) {
        given += answer.size();
        for (const std::string& name : answer) {
          if (std::ranges::count(name, ' ') >= 2) sentences.insert(name);
        }
      }
    }
    if (2 * sentences.size() > given && question.kind != Question::Kind::spans) question.kind = Question::Kind::other;
  }
}

std::vector<size_t> columns_called(const Table& table, std::initializer_list<std::string_view> names) {
  std::vector<size_t> columns;
  for (const std::string_view name : names) {
    if (const auto column = table.find_column(name)) columns.push_back(*column);
  }
  return columns;
}

void choose_shown_texts(const Table& table, std::string_view prefix, const std::string& shown, Table::Roles& roles) {
  constexpr size_t most_fields = 100;
  std::map<size_t, std::string> fields;
  for (size_t column = 0; column < table.columns.size(); ++column) {
    if (!table.columns[column].starts_with(prefix)) {
      roles.bookkeeping.push_back(column);
    } else if (fields.size() < most_fields) {
      fields[column] = table.columns[column].substr(prefix.size());
    }
  }
  for (const auto& [first, first_name] : fields) {
    if (first_name == shown && !roles.pair) roles.text = first;
    for (const auto& [second, second_name] : fields) {
      if (!roles.pair && names_a_pair(first_name, second_name))
        std::tie(roles.text, roles.pair) = std::pair(first, second);
    }
  }
}

}  // namespace fettle
