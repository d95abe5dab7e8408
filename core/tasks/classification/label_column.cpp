#include "core/tasks/classification/label_column.h"

#include <cmath>
#include <functional>

#include "core/base/text.h"
#include "core/data/findings.h"
#include "core/data/label_cells.h"
#include "core/data/label_lists.h"
#include "core/data/total_row.h"
#include "core/tables/question.h"
#include "core/tasks/classification/findings.h"
#include "core/tasks/classification/task_guesses.h"
#include "core/tasks/findings.h"

namespace fettle::classification {
namespace {

template <class Test>
bool any_label_cell(const Source& source, size_t row, Test test) {
  return std::ranges::any_of(source.columns.labels,
                             [&](size_t column) { return test(trim(source.table.cell(row, column))); });
}

template <class Test>
bool any_label_cell(const Source& source, Test test) {
  return std::ranges::any_of(source.rows, [&](size_t row) { return any_label_cell(source, row, test); });
}

Json label_column_names(const Source& source) { return names_of(source.table, source.columns.labels); }

[[noreturn]] void refuse_unlabelled_validation(const Source& source) {
  fail(findings::validation_unlabelled({{"columns", label_column_names(source)}}).in(source.table.file));
}

/// Benchmarks hide their test labels behind -1, which must not pass for a score.
bool hides_its_labels(const Source& validation, const Source& train) {
  const auto is_minus_one = [](std::string_view cell) { return parse_number(cell) == -1; };
  return validation.edited.empty() && validation.rows.size() > 1 &&
         !any_label_cell(validation, std::not_fn(is_minus_one)) && !any_label_cell(train, is_minus_one);
}

/// Among -1 and 1, or on a scale that goes lower, -1 is a label like any other.
bool minus_one_stands_apart(const CellCounts& cells) {
  const auto value = [](std::string_view cell) { return parse_number(class_name(cell)).value_or(0); };
  return cells.any([&](std::string_view cell) { return std::abs(value(cell)) != 1; }) &&
         !cells.any([&](std::string_view cell) { return value(cell) < -1; });
}

/// Whether the classes are yes and no, each in ways that differ by more than their case.
bool mixes_truths(const CellCounts& cells) {
  if (!cells.all([](std::string_view cell) { return parse_score(cell) == 0 || parse_score(cell) == 1; })) return false;
  std::set<std::string> spellings;
  for (const auto& entry : cells) spellings.insert(ascii_lower(class_name(entry.first)));
  return spellings.size() > 2;
}

bool is_empty_list(std::string_view cell) { return cell.empty() || parse_list(cell) == std::vector<std::string>(); }

/// A row that was given a score, or not exactly one label, shows which task the user had before them.
std::optional<ProblemType> task_of_edits(std::span<const Source> sources) {
  for (const Source& source : sources) {
    for (const auto& [row, label] : source.edited) {
      if (label.is_null()) continue;
      if (!label.empty() && label.front().is_number_float()) return ProblemType::regression;
      if (label.size() != 1) return ProblemType::multi_label;
    }
  }
  return std::nullopt;
}

Finding ask_about_task(const Source& train, const std::vector<ProblemType>& tasks) {
  Json changes = Json::array();
  std::vector<std::string> others;
  for (const ProblemType task : tasks) {
    changes.push_back({{options::task.key, problem_name(task)}});
    if (task != tasks[0]) others.emplace_back(problem_name(task));
  }
  return question(
      findings::task_unsure(
          {{"columns", label_column_names(train)}, {"task", problem_name(tasks[0])}, {"other", join(others, " / ")}}),
      train.table.file, changes);
}

Finding ask_about_decimal_mark(const Source& train, const NumberStyle& style) {
  const char* key = options::decimal_mark.key;
  const bool is_point = style.group_mark == ',';
  return question(findings::decimal_mark_unsure(
                      {{"value", style.doubtful},
                       {"number", format_shortest(static_cast<float>(style.value(style.doubtful).value_or(0)))}}),
                  train.table.file, {{{key, is_point ? "point" : "comma"}}, {{key, is_point ? "comma" : "point"}}});
}

}  // namespace

LabelColumn::LabelColumn(std::span<Source> sources, const Config& config, const Edits& edits, Findings& found)
    : policy_(config[options::unlabelled]), is_labelling_(edits.is_labelling()) {
  const Source& train = sources[0];
  if (sources.size() > 1 && hides_its_labels(sources[1], train)) refuse_unlabelled_validation(sources[1]);
  LabelEvidence evidence = gather(sources, config, edits);
  for (Source& source : sources) {
    if (!evidence.verbatim && drop_total_rows(source, style_, found)) evidence = gather(sources, config, edits);
  }

  const std::vector<ProblemType> tasks = plausible_tasks(sources, config, evidence);
  if (tasks.size() > 1) found.push_back(ask_about_task(train, tasks));
  type_ = tasks[0];
  form_ = judge_label_form(evidence, type_);
  const Table::Roles& roles = train.table.roles;
  const bool is_joined =
      roles.task == "multi_label" && roles.labels == train.columns.labels && type_ == ProblemType::multi_label;
  // An export's labels are joined by bars, even where no row has two.
  if (is_joined && form_.kind != LabelForm::Kind::list && form_.kind != LabelForm::Kind::mixed)
    form_ = {LabelForm::Kind::delimited, "|"};
  judge_minus_one(evidence);
  merges_truths_ = form_.kind == LabelForm::Kind::name && !evidence.verbatim && mixes_truths(evidence.cells);
  if (!style_.doubtful.empty() && type_ != ProblemType::multi_label)
    found.push_back(ask_about_decimal_mark(train, style_));
  if (form_.kind == LabelForm::Kind::ticks && type_ == ProblemType::multi_label)
    found.push_back(findings::blanks_mean_no({{"columns", label_column_names(train)}}).in(train.table.file));

  for (Source& source : sources) {
    const bool had_rows = !source.rows.empty();
    Findings own;
    drop_unlabelled(source, is_labelling_ && &source == &train, own);
    if (had_rows && source.rows.empty() && &source != &train) refuse_unlabelled_validation(source);
    if (had_rows && source.rows.empty() && is_labelling_) fail(findings::labels_awaited().in(train.table.file));
    if (had_rows && source.rows.empty())
      fail(findings::labels_absent({{"columns", train.table.columns}}).in(train.table.file));
    append(found, own);
    question_markers(source, found);
    const bool may_list_none = type_ == ProblemType::multi_label && !form_.by_position() && !lacks_label("");
    if (may_list_none && !evidence.verbatim && source.table.roles.labels.empty()) question_empty_lists(source, found);
  }
}

LabelEvidence LabelColumn::gather(std::span<const Source> sources, const Config& config, const Edits& edits) {
  const Source& train = sources[0];
  LabelEvidence evidence{.cells = {},
                         .columns = train.columns.labels.size(),
                         .name = value_hint(train.table.columns[train.columns.labels[0]])};
  for (const Source& source : sources) {
    for (const size_t row : source.rows) {
      for (const size_t column : source.columns.labels) {
        const std::string_view cell = trim(source.table.cell(row, column));
        // A survey ticks a box by repeating its name.
        const bool is_tick = evidence.columns > 1 && cell == source.table.columns[column] && !parse_number(cell);
        cell.empty() ? void(evidence.has_blanks = true) : evidence.cells.add(is_tick ? "x" : cell);
      }
    }
  }
  evidence.verbatim = config.find(options::verbatim).value_or(false);
  if (evidence.verbatim) return evidence;
  markers_ = take_markers(evidence.cells);
  if (evidence.columns == 1) markers_.suspects = take_suspects(evidence.cells);
  // Whoever renames a marker means it as a class.
  for (auto* markers : {&markers_.words, &markers_.numbers, &markers_.suspects})
    std::erase_if(*markers, [&](std::string_view cell) { return edits.names.contains(class_name(cell)); });
  evidence.has_blanks = evidence.has_blanks || (evidence.columns > 1 && !markers_.words.empty());
  std::optional<char> decimal_mark;
  if (const auto name = config.find(options::decimal_mark)) decimal_mark = *name == "point" ? '.' : ',';
  // Spreadsheets put semicolons between cells where commas are decimal.
  style_ = judge_number_style(evidence.cells, decimal_mark, train.table.reading.value("separator", Json()) == ";");
  evidence.style = style_;
  return evidence;
}

std::vector<ProblemType> LabelColumn::plausible_tasks(std::span<const Source> sources, const Config& config,
                                                      const LabelEvidence& evidence) {
  if (const auto task = config.find(options::task)) return {problem_named(*task)};
  const Table::Roles& roles = sources[0].table.roles;
  if (std::ranges::count(problem_names, roles.task) > 0 && roles.labels == sources[0].columns.labels)
    return {problem_named(roles.task)};
  if (is_labelling_ && evidence.cells.total() == 0) return {task_of_edits(sources).value_or(ProblemType::single_label)};
  std::vector<ProblemType> tasks = guess_tasks(evidence);
  if (const auto task = task_of_edits(sources); task && tasks.size() > 1 && std::ranges::count(tasks, *task) > 0)
    return {*task};
  const bool lists_one =
      tasks == std::vector{ProblemType::single_label, ProblemType::multi_label} && evidence.cells.any(parse_list);
  if (lists_one && policy_ != "skip" && evidence.cells.any(is_empty_list)) {
    doubts_empty_lists_ = true;
    return {ProblemType::multi_label};
  }
  if (tasks != std::vector{ProblemType::multi_label}) return tasks;
  form_ = judge_label_form(evidence, tasks[0]);
  if (!form_.by_position() || form_.width < 2 || !is_one_hot(sources)) return tasks;
  // As single labels, vectors without brackets would be the classes' names.
  tasks.insert(form_.kind == LabelForm::Kind::bare_vector ? tasks.end() : tasks.begin(), ProblemType::single_label);
  return tasks;
}

void LabelColumn::judge_minus_one(const LabelEvidence& evidence) {
  const bool are_scores = type_ == ProblemType::regression;
  if (!are_scores && !minus_one_stands_apart(evidence.cells)) return;
  std::set<std::string_view> doubtful;
  if (!evidence.verbatim && evidence.columns == 1) doubtful = doubtful_minus_ones(evidence.cells, are_scores);
  minus_one_is_marker_ = !are_scores && policy_ != "keep" && doubtful.empty();
  markers_.suspects.merge(doubtful);
}

bool LabelColumn::is_one_hot(std::span<const Source> sources) const {
  for (const Source& source : sources) {
    for (const size_t row : source.rows) {
      if (source.edited.contains(row) && source.edited.at(row).size() != 1) return false;
      if (source.edited.contains(row) || is_unlabelled(source, row)) continue;
      size_t ones = 0;
      for (const std::string& item : items_of(source, row).value_or(std::vector<std::string>())) {
        const double value = value_of(item).value_or(-1);
        if (value != 0 && value != 1) return false;
        ones += value == 1 ? 1 : 0;
      }
      if (ones != 1) return false;
    }
  }
  return true;
}

std::optional<std::vector<std::string>> LabelColumn::items_of(const Source& source, size_t row) const {
  using enum LabelForm::Kind;
  const std::string_view first = trim(source.table.cell(row, source.columns.labels[0]));
  std::vector<std::string> items;
  switch (form_.kind) {
    case list:
    case vector: return first.empty() ? items : parse_list(first);
    case mixed:
      if (first.empty()) return items;
      return starts_like_list(first) || first.starts_with('[') ? parse_list(first) : std::vector{std::string(first)};
    case delimited:
    case bare_vector: return split_items(first, form_.delimiter);
    case name:
      if (merges_truths_ && parse_score(first)) return std::vector<std::string>{parse_score(first) == 1 ? "1" : "0"};
      return std::vector{style_.ungrouped(first)};
    default: break;
  }
  for (const size_t column : source.columns.labels) {
    const std::string_view cell = trim(source.table.cell(row, column));
    const bool is_blank = cell.empty() || (is_marker(cell) && (form_.kind == ticks || policy_ != "keep"));
    if (form_.kind == ticks) {
      items.emplace_back(is_blank ? "0" : "1");
    } else if (form_.kind != slots || !is_blank) {
      items.emplace_back(cell);
    }
  }
  return items;
}

std::optional<double> LabelColumn::value_of(std::string_view item) const {
  return type_ == ProblemType::regression ? style_.value(item) : parse_flag(item);
}

bool LabelColumn::is_doubtful(std::string_view cell) const {
  if (markers_.suspects.contains(cell)) return !form_.by_position() || value_of(cell).has_value();
  if (markers_.numbers.contains(cell)) return type_ == ProblemType::regression;
  return markers_.words.contains(cell) && markers_.are_among_names && !form_.by_position() &&
         form_.kind != LabelForm::Kind::slots;
}

bool LabelColumn::lacks_label(std::string_view cell) const {
  using enum LabelForm::Kind;
  const bool lists_labels = form_.kind == delimited || form_.kind == list || form_.kind == mixed;
  // Where a row lists any number of labels, it may list none.
  if (cell.empty()) return !lists_labels || type_ != ProblemType::multi_label;
  if (is_marker(cell)) {
    // Left in, a word among numbers is reported with its column.
    const bool needs_consent = is_doubtful(cell) || markers_.suspects.contains(cell) ||
                               (form_.kind == numbers && markers_.words.contains(cell));
    return needs_consent ? policy_ == "skip" : policy_ != "keep";
  }
  if (lists_labels && type_ == ProblemType::single_label && parse_list(cell) == std::vector<std::string>()) return true;
  return minus_one_is_marker_ && class_name(cell) == "-1";
}

bool LabelColumn::is_unlabelled(const Source& source, size_t row) const {
  const auto lacks = [&](std::string_view cell) { return lacks_label(cell); };
  if (form_.kind == LabelForm::Kind::ticks && type_ == ProblemType::multi_label) return false;
  if (form_.kind == LabelForm::Kind::slots || form_.kind == LabelForm::Kind::ticks)
    return !any_label_cell(source, row, std::not_fn(lacks));
  return any_label_cell(source, row, lacks);
}

void LabelColumn::drop_unlabelled(Source& source, bool awaits_labels, Findings& found) const {
  std::vector<size_t> unlabelled;
  std::erase_if(source.rows, [&](size_t row) {
    const bool blank = !source.edited.contains(row) && is_unlabelled(source, row);
    if (blank) unlabelled.push_back(row);
    return blank;
  });
  if (unlabelled.empty()) return;
  if (awaits_labels) return found.push_back(source.table.finding(findings::rows_await_labels, unlabelled));
  const char* key = options::unlabelled.key;
  found.push_back(policy_ == "skip"
                      ? source.table.finding(findings::rows_left_out, unlabelled, {{"option", key}})
                      : source.table.finding(findings::unlabelled_rows, unlabelled).mended_by(key, "skip"));
}

void LabelColumn::question_empty_lists(Source& source, Findings& found) const {
  constexpr size_t shortest_block = 5;
  if (policy_ == "keep") return;
  const auto is_empty = [&](size_t row) { return any_label_cell(source, row, is_empty_list); };
  const auto is_unedited = [&](size_t row) { return !source.edited.contains(row); };
  auto start = source.rows.begin();
  if (!doubts_empty_lists_) {
    // Labelling that was broken off leaves a block at the end.
    start = std::find_if_not(source.rows.rbegin(), source.rows.rend(), is_empty).base();
    const size_t block = source.rows.end() - start;
    if (block < shortest_block || start == source.rows.begin()) return;
    if (block < 4 * static_cast<size_t>(std::count_if(source.rows.begin(), start, is_empty))) return;
  }
  std::vector<size_t> rows;
  std::copy_if(start, source.rows.end(), std::back_inserter(rows),
               [&](size_t row) { return is_empty(row) && is_unedited(row); });
  if (rows.empty()) return;
  if (policy_ == "refuse")
    return found.push_back(
        ask_about_unlabelled(source.table.finding(findings::answers_empty, rows), source.table.file, true));
  found.push_back(source.table.finding(findings::rows_left_out, rows, {{"option", options::unlabelled.key}}));
  std::erase_if(source.rows, [&](size_t row) { return std::ranges::binary_search(rows, row); });
}

void LabelColumn::question_markers(const Source& source, Findings& found) const {
  if (policy_ != "refuse" || (markers_.words.empty() && markers_.numbers.empty() && markers_.suspects.empty())) return;
  std::vector<size_t> rows;
  std::set<std::string_view> seen;
  for (const size_t row : source.rows) {
    const auto note = [&](std::string_view cell) {
      if (is_doubtful(cell)) seen.insert(cell);
      return seen.contains(cell);
    };
    if (!source.edited.contains(row) && any_label_cell(source, row, note)) rows.push_back(row);
  }
  if (rows.empty()) return;
  const char* key = options::unlabelled.key;
  found.push_back(question(source.table.finding(findings::marker_unsure, rows, {{"markers", seen}}), source.table.file,
                           {{{key, "keep"}}, {{key, "skip"}}}));
}

}  // namespace fettle::classification
