#include "core/tables/formula_guard.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/tables/findings.h"
#include "core/tables/question.h"

namespace fettle {

bool needs_formula_guard(std::string_view cell) {
  cell.remove_prefix(std::min(cell.find_first_not_of('\''), cell.size()));
  return cell.substr(0, 1).find_first_of("=+-@\t\r") == 0 && !parse_number(cell);
}

void remove_formula_guards(Table& table, bool asks) {
  const auto unguarded = [](std::string_view cell) {
    return std::string(cell.substr(has_formula_guard(cell) ? 1 : 0));
  };
  Table plain = table.without_rows();
  plain.long_rows = table.long_rows;
  std::ranges::transform(table.columns, plain.columns.begin(), unguarded);
  std::ranges::transform(table.headings, plain.headings.begin(), unguarded);
  std::vector<size_t> changed;
  for (size_t row = 0; row < table.rows(); ++row) {
    std::vector<std::string> cells;
    for (size_t column = 0; column < table.cell_count(row); ++column) {
      const std::string_view cell = table.cell(row, column);
      if (lacks_formula_guard(cell)) return;
      if (has_formula_guard(cell) && (changed.empty() || changed.back() != row)) changed.push_back(row);
      cells.push_back(unguarded(cell));
    }
    plain.add_row(cells, table.line(row));
  }
  plain.reading["formula_guards"] = true;
  if (asks && !changed.empty()) {
    plain.findings.push_back(question(plain.finding(findings::apostrophes_unsure, changed), plain.file,
                                      {{{"data.verbatim", false}}, {{"data.verbatim", true}}}));
  }
  table = std::move(plain);
}

}  // namespace fettle
