#include "core/data/unlabelled.h"

#include "core/base/text.h"
#include "core/data/findings.h"
#include "core/data/open_table.h"

namespace fettle {
namespace {

bool has_cells(const Table& table, size_t column) {
  for (size_t row = 0; row < table.own_rows(); ++row) {
    if (!trim(table.cell(row, column)).empty()) return true;
  }
  return false;
}

Columns text_columns_of_pool(const Table& pool, const Source& train, Findings& found) {
  const auto namesake = [&](size_t column) {
    return pool.has_header ? pool.find_column(train.table.columns[column]) : std::nullopt;
  };
  const std::optional<size_t> text = namesake(train.columns.text);
  if (!train.columns.pair) return {text ? *text : choose_one_text_column(pool, {}, found), {}, {}};
  if (text && namesake(*train.columns.pair)) return {*text, namesake(*train.columns.pair), {}};
  Columns detected = choose_text_columns(pool, {});
  if (!detected.pair) fail(findings::pool_lacks_pairs({{"columns", pool.columns}}).in(pool.file));
  return detected;
}

}  // namespace

std::string name_for_label_column(const Table& table) {
  for (int number = 1;; ++number) {
    std::string name = number == 1 ? "label" : "label_" + std::to_string(number);
    if (const auto column = find_column(table, name); !column || !has_cells(table, *column)) return name;
  }
}

void add_label_column(Table& train, const Edits& edits, const Config& config) {
  if (edits.column.empty()) return;
  if (config.has(options::label_columns) && config.value(options::label_columns) != edits.column) return;
  if (!find_column(train, edits.column)) train.columns.push_back(edits.column);
  train.roles.labels = {find_column(train, edits.column).value_or(train.columns.size() - 1)};
  train.roles.task.clear();
}

std::set<size_t> take_model_marks(Table& table) {
  std::set<size_t> rows;
  const std::optional<size_t> column = table.find_column(origin_column);
  if (!column) return rows;
  table.roles.bookkeeping.push_back(*column);
  for (size_t row = 0; row < table.rows(); ++row) {
    if (trim(table.cell(row, *column)) == model_labelled_mark) rows.insert(rows.end(), row);
  }
  return rows;
}

Source read_pool(const Source& train, const Config& config, const TableReader& read, Findings& found) {
  // The pool may come from elsewhere, so nothing that the config says of the training file's dialect applies.
  ReadOptions options{.expected_columns = {train.table.columns[train.columns.text]}, .every_row = true};
  if (!train.table.has_header) options.expected_columns.clear();
  Source pool;
  Findings own;
  collect(own, [&] {
    pool.table = read(config[options::pool], options);
    append(own, pool.table.findings);
    pool.columns = text_columns_of_pool(pool.table, train, own);
    if (const std::vector<size_t>& cut = pool.table.long_rows; !cut.empty())
      own.push_back(pool.table.finding(findings::pool_rows_too_long, cut));
  });
  for (Finding& finding : own) {
    // Their choices would change how the training file is read, and their rows are counted from the pool's first.
    finding.option = options::pool.key;
    finding.change = Json::object();
    finding.alternatives.clear();
    finding.rows.reset();
  }
  throw_if_errors(own);
  append(found, own);
  return pool;
}

void append_pool(Source& train, const Config& config, const TableReader& read, Findings& found) {
  if (!config.has(options::pool) || config[options::pool] == config[options::train]) return;
  Source pool = read_pool(train, config, read, found);
  std::vector<std::optional<size_t>> sources;
  for (const std::string& name : train.table.columns)
    sources.push_back(pool.table.has_header ? pool.table.find_column(name) : std::nullopt);
  for (const size_t column : train.columns.labels) sources[column].reset();
  sources[train.columns.text] = pool.columns.text;
  if (train.columns.pair) sources[*train.columns.pair] = pool.columns.pair;
  train.table.append(std::move(pool.table), std::move(sources));
}

void use_labelled_pool_rows(Source& train) {
  for (auto edit = train.edited.lower_bound(train.table.own_rows()); edit != train.edited.end(); ++edit) {
    if (!edit->second.is_null()) train.rows.push_back(edit->first);
  }
}

}  // namespace fettle
