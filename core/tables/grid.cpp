#include "core/tables/grid.h"

#include "core/base/text.h"
#include "core/tables/exports/registry.h"
#include "core/tables/findings.h"
#include "core/tables/formats.h"
#include "core/tables/formula_guard.h"
#include "core/tables/question.h"
#include "core/tables/sniffing.h"

namespace fettle {
namespace {

bool holds_any(const Record& record, const std::vector<std::string>& names) {
  return std::any_of(record.cells.begin(), record.cells.end(),
                     [&](const std::string& cell) { return std::count(names.begin(), names.end(), trim(cell)) > 0; });
}

bool first_row_has_a_value_of_others(const Table& table) {
  for (size_t row = 1; row < table.rows(); ++row) {
    for (size_t column = 0; column < table.cell_count(row); ++column) {
      if (!table.cell(row, column).empty() && table.cell(row, column) == table.cell(0, column)) return true;
    }
  }
  return false;
}

void question_header(Table& table, std::span<const Record> body) {
  constexpr size_t fewest_rows = 8;
  const int evidence = weigh_header(body);
  if (table.rows() < fewest_rows || evidence > 0 || evidence < -1) return;
  if (!table.has_header && first_row_has_a_value_of_others(table)) return;
  table.findings.push_back(question(findings::header_unsure({{"line", body[0].line}}), table.file,
                                    {{{"data.header", table.has_header}}, {{"data.header", !table.has_header}}}));
}

}  // namespace

void check_widths(Table& table, const std::vector<std::string>& names) {
  std::vector<size_t> short_rows;
  std::vector<size_t> spilling_rows;
  size_t named = names.size();
  while (table.has_header && named > 0 && names[named - 1].empty()) --named;
  for (size_t row = 0; row < table.rows(); ++row) {
    size_t used = table.cell_count(row);
    if (used < named) short_rows.push_back(row);
    while (used > named && trim(table.cell(row, used - 1)).empty()) --used;
    if (used > named) (used > names.size() ? table.long_rows : spilling_rows).push_back(row);
  }
  if (!short_rows.empty())
    table.findings.push_back(table.finding(findings::rows_too_short, short_rows, {{"columns", named}}));
  if (spilling_rows.empty() && named > 0) table.columns.resize(named);  // Every line ends in a separator.
  if (!spilling_rows.empty()) table.findings.push_back(table.finding(findings::cells_unnamed, spilling_rows));
}

GridLayout read_grid(Table& table, std::span<const Record> sample, const std::function<bool(Record&)>& next,
                     const ReadOptions& options) {
  if (sample.empty()) return {};
  const bool verbatim = options.verbatim == true;
  const bool named_at_once = sample[0].used() > 1 && (holds_any(sample[0], options.expected_columns) ||
                                                      (!verbatim && is_export_header(sample[0].cells)));
  const size_t titles = options.header == false || named_at_once ? 0 : count_title_records(sample);
  const auto body = sample.subspan(titles);
  if (titles > 0)
    table.findings.push_back(findings::title_skipped({{"line", body[0].line}}).in(table.file, {sample[0].line}));
  table.has_header = options.header.value_or(named_at_once || holds_any(body[0], options.expected_columns) ||
                                             weigh_header(body, !verbatim) >= 0);
  table.reading["header"] = table.has_header;
  if (table.has_header) table.headings = body[0].cells;
  std::vector<std::string> names(table.has_header ? body[0].cells.size() : usual_width(body));
  for (size_t column = 0; column < names.size(); ++column) {
    if (table.has_header) names[column] = trim(body[0].cells[column]);
    table.columns.push_back(names[column].empty() ? std::to_string(column) : names[column]);
  }

  // An export's adapter knows its own extra rows.
  const bool goes_on = table.has_header && !verbatim && !is_export_header(body[0].cells) && has_second_header(body);
  if (goes_on) {
    table.findings.push_back(findings::title_skipped({{"line", body[2].line}}).in(table.file, {body[1].line}));
    table.findings.back().severity = Severity::warning;
  }

  GridLayout layout{titles + (goes_on ? 2 : 0), table.headings, names};
  Record record;
  for (size_t index = 0; next(record); ++index) {
    if (layout.is_data(index, record)) table.add_row(record.cells, record.line);
  }
  check_widths(table, names);
  if (!options.header && !named_at_once && !holds_any(body[0], options.expected_columns)) question_header(table, body);
  return layout;
}

std::optional<char> take_separator_hint(std::string_view& text) {
  const size_t end = text.find_first_of("\r\n");
  const size_t quoted = text.starts_with('"') ? 1 : 0;
  if (end == std::string::npos || end < 5 + quoted || text.compare(quoted, 4, "sep=") != 0) return std::nullopt;
  const char separator = text[4 + quoted];
  text.remove_prefix(end);
  return separator;
}

Json describe_dialect(const Dialect& dialect, const std::string& separator) {
  const std::string own = dialect.separator == '\t' ? "tab" : std::string(1, dialect.separator);
  return {{"format", dialect.separator == '\t' ? "TSV" : "CSV"},
          {"separator", dialect.separator != 0 ? Json(separator.empty() ? own : separator) : Json()},
          {"quoting", Dialect::quoting_names.at(static_cast<size_t>(dialect.quoting))}};
}

void read_delimited(Table& table, std::string text, const ReadOptions& options) {
  std::string_view after_hint = text;
  std::optional<char> given = take_separator_hint(after_hint);
  text.erase(0, text.size() - after_hint.size());
  // A separator of several bytes is read as one byte that UTF-8 never has.
  constexpr std::string_view one_byte = "\xFF";
  const bool is_wide = options.separator.size() > 1;
  if (is_wide) text = replace_all(text, options.separator, one_byte);
  if (!options.separator.empty()) given = is_wide ? one_byte[0] : options.separator[0];
  const auto restore = [&](Record& record) {
    for (std::string& cell : record.cells) cell = replace_all(cell, one_byte, options.separator);
  };

  Dialect dialect = sniff_dialect(text, given, options.verbatim != true);
  dialect.quoting = options.quoting.value_or(dialect.quoting);
  table.reading = describe_dialect(dialect, is_wide ? options.separator : "");
  std::vector<Record> sample = sample_records(text, dialect);
  if (is_wide) std::ranges::for_each(sample, restore);
  // Restored cells are longer than their source, so they cannot be written over it.
  const std::string kept = is_wide ? std::exchange(text, {}) : "";
  RecordReader reader(is_wide ? std::string_view(kept) : table.reuse(std::move(text)), dialect);
  bool guarded = false;
  const auto next = [&](Record& record) {
    if (!reader.read(record)) return false;
    if (is_wide) restore(record);
    for (const std::string& cell : record.cells) guarded = guarded || has_formula_guard(cell);
    return true;
  };
  read_grid(table, sample, next, options);
  if (guarded && table.has_header && dialect.separator == ',' && options.verbatim != true)
    remove_formula_guards(table, !options.verbatim.has_value());
}

}  // namespace fettle
