// Label Studio's JSON has a task per row, with its annotations nested. JSON-MIN and CSV have an annotation per row,
// in which the task's data and the controls' results stand side by side.

#include <algorithm>

#include "core/base/text.h"
#include "core/tables/column_names.h"
#include "core/tables/exports/adapters.h"
#include "core/tables/exports/cells.h"
#include "core/tables/findings.h"
#include "core/tables/words/written_spans.h"

namespace fettle {
namespace {

/// The labels or the number in a control's value. Null for a region's value, and for other kinds of control.
Json chosen_in(const Json& value) {
  if (value.contains("start") || value.contains("x")) return {};
  for (const char* key : {"choices", "rating", "number"}) {
    if (value.contains(key)) return value[key];
  }
  Json leaves;
  for (const Json& path : member(value, "taxonomy")) {
    const bool named = path.is_array() && std::ranges::all_of(path, &Json::is_string);
    if (named) leaves.push_back(join(path.get<std::vector<std::string>>(), " > "));
  }
  return leaves;
}

/// `values` are all that one annotation has for one control.
void add_control_values(Question& question, size_t row, const Json& values) {
  const Json chosen = values.size() == 1 ? chosen_in(values.front()) : Json();
  add_answer(question, row, chosen.is_null() ? values : chosen);
}

/// Those that were not skipped; or only the ground truth, if a reviewer has marked one.
std::vector<const Json*> valid_annotations(const Json& annotations) {
  std::vector<const Json*> valid;
  for (const Json& annotation : annotations) {
    if (member(annotation, "was_cancelled") == true || member(annotation, "skipped") == true) continue;
    if (member(annotation, "ground_truth") == true) return {&annotation};
    valid.push_back(&annotation);
  }
  return valid;
}

struct FlatColumn {
  size_t column;
  size_t bytes = 0;
  size_t filled = 0;
  std::set<std::string_view> values = {};
  bool has_results = false;  ///< A cell is in the form that only a control gives.
  bool is_data = false;      ///< It is filled where nobody has annotated.

  /// A single choice is written as its bare name, like any of the task's data.
  bool could_be_choices() const {
    return !is_data && filled > 0 && values.size() > 1 && 3 * values.size() <= 2 * filled + 3;
  }
};

FlatColumn describe_flat_column(const Table& table, size_t column, const ToolExport& found) {
  FlatColumn described{column};
  for (size_t row = 0; row < table.rows(); ++row) {
    const std::string_view cell = table.cell(row, column);
    if (cell.empty()) continue;
    described.bytes += cell.size();
    ++described.filled;
    described.values.insert(cell);
    described.is_data = described.is_data || found.left_out.contains(row);
    if (described.has_results || (cell[0] != '{' && cell[0] != '[')) continue;
    const Json value = value_in(cell);
    const Json& first = value.is_array() && !value.empty() ? value.front() : value;
    described.has_results = !chosen_in(first).is_null() || first.contains("labels");
  }
  return described;
}

/// The JSON reader has put an object's list into a column of its own, called NAME.choices.
void read_flat_answers(const Table& table, size_t column, ToolExport& found) {
  std::string name = table.columns[column];
  if (name.ends_with(".choices")) {
    name.resize(name.rfind('.'));
    found.replaced.insert(column);
  }
  Question& question = found.question(name);
  for (size_t row = 0; row < table.rows(); ++row) {
    const Json value = value_in(table.cell(row, column));
    if (value.is_null()) continue;
    if (answer_in(value) || lists_spans(value)) {
      add_answer(question, row, value);
    } else {
      add_control_values(question, row, value.is_array() ? value : Json::array({value}));
    }
  }
}

}  // namespace

std::optional<ToolExport> label_studio_tasks(const Table& table) {
  const std::vector<size_t> nested = columns_called(table, {"annotations", "completions"});
  const auto is_data = [](const std::string& name) { return name.starts_with("data."); };
  if (nested.empty() || std::ranges::none_of(table.columns, is_data)) return std::nullopt;
  ToolExport found{.replaced = {nested[0]}};
  std::string shown;
  std::map<size_t, size_t> annotators;
  for (size_t row = 0; row < table.rows(); ++row) {
    const Json annotations = value_in(table.cell(row, nested[0]));
    const auto has_result = [](const Json& annotation) { return annotation.contains("result"); };
    if (!std::ranges::all_of(annotations, has_result)) return std::nullopt;
    const std::vector<const Json*> valid = valid_annotations(annotations);
    annotators[row] = valid.size();
    if (valid.empty())
      found.left_out[row] = annotations.empty() ? &findings::rows_unannotated : &findings::rows_skipped;
    for (const Json* annotation : valid) {
      Json controls = Json::object();
      for (const Json& result : member(*annotation, "result")) {
        const Json& control = member(result, "from_name");
        if (!control.is_string()) continue;  // A relation.
        controls[control.get<std::string>()].push_back(member(result, "value"));
        if (const Json& target = member(result, "to_name"); shown.empty() && target.is_string()) shown = target;
      }
      for (const auto& control : controls.items())
        add_control_values(found.question(control.key()), row, control.value());
    }
  }
  for (Question& question : found.questions) {
    // An annotator who marked no span has said that there is none.
    for (auto& [row, answers] : question.answers) {
      if (question.kind == Question::Kind::spans) answers.resize(annotators[row], {"[]"});
    }
  }
  // The control that was used most.
  std::ranges::stable_sort(found.questions, std::greater(), [](const Question& x) { return x.answers.size(); });
  choose_shown_texts(table, "data.", shown, found.roles);
  return found;
}

std::optional<ToolExport> label_studio_rows(const Table& table) {
  const std::vector<size_t> marks = columns_called(table, {"annotation_id", "annotator", "id", "lead_time"});
  if (marks.size() < 3 || !table.find_column("annotation_id") || !table.find_column("annotator")) return std::nullopt;
  ToolExport found;
  found.roles.bookkeeping = columns_called(
      table, {"id", "annotation_id", "annotator", "created_at", "updated_at", "lead_time", "agreement", "history"});
  for (size_t row = 0; row < table.rows(); ++row) {
    if (table.cell(row, marks[0]).empty()) found.left_out[row] = &findings::rows_unannotated;
  }
  std::vector<FlatColumn> columns;
  for (size_t column = 0; column < table.columns.size(); ++column) {
    if (std::ranges::count(found.roles.bookkeeping, column) == 0)
      columns.push_back(describe_flat_column(table, column, found));
  }
  if (columns.empty()) return std::nullopt;
  const size_t text =
      std::ranges::max_element(columns, {}, [](const FlatColumn& x) { return x.has_results ? 0 : x.bytes; })->column;
  const std::optional<size_t> id = table.find_column("id");
  if (id) found.group_rows(table, {*id, text});

  // JSON-MIN has the data first, then the id, then the controls. CSV sorts its columns.
  const bool keeps_order = id && table.reading.value("format", "").starts_with("JSON") && text < *id;
  const auto is_control = [&](const FlatColumn& x) {
    const std::string& name = table.columns[x.column];
    if (x.has_results || name.ends_with(".choices") || table.find_column(name + ".choices")) return true;
    if (names_a_pair(table.columns[text], name) || names_a_pair(name, table.columns[text])) return false;
    return x.column != text && x.could_be_choices() && (!keeps_order || x.column > *id);
  };
  std::ranges::stable_sort(columns, {}, [&](const FlatColumn& x) {
    return std::pair(!x.has_results, label_name_rank(table.columns[x.column]));
  });
  for (const FlatColumn& column : columns) {
    if (is_control(column)) read_flat_answers(table, column.column, found);
  }
  set_aside_written_answers(found);
  return found;
}

}  // namespace fettle
