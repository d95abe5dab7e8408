#include "core/tables/table.h"

#include <algorithm>

#include "core/tables/findings.h"

namespace fettle {

struct Table::Appended {
  Table table;
  std::vector<std::optional<size_t>> sources;
};

std::string_view Table::reuse(std::string buffer) { return cells_->text = std::move(buffer); }

void Table::add_cell(std::string_view cell) {
  const size_t start = cells_->starts.back();
  if (start + cell.size() + cells_->starts.size() > max_table_bytes) fail(findings::table_too_large().in(file));
  if (start + cell.size() > cells_->text.size()) cells_->text.resize(start + cell.size());
  std::copy(cell.begin(), cell.end(), cells_->text.data() + start);
  cells_->starts.push_back(static_cast<uint32_t>(start + cell.size()));
}

void Table::end_row(size_t width, int64_t line) {
  if (width > max_columns) fail(findings::too_many_columns({{"line", line}, {"limit", max_columns}}).in(file, {line}));
  cells_->first_cells.push_back(static_cast<uint32_t>(cells_->starts.size() - 1));
  cells_->lines.push_back(static_cast<uint32_t>(line));
}

void Table::add_row(const std::vector<std::string>& cells, int64_t line) {
  for (const std::string& cell : cells) add_cell(cell);
  end_row(cells.size(), line);
}

void Table::add_sparse_row(const SparseRow& cells, int64_t line) {
  static_assert(max_columns <= UINT16_MAX);
  for (const auto& [column, cell] : cells) {
    add_cell(cell);
    cells_->columns.push_back(static_cast<uint16_t>(column));
  }
  end_row(cells.empty() ? 0 : cells.rbegin()->first + 1, line);
}

Table Table::without_rows() const {
  Table other = without_appended();
  other.cells_ = std::make_shared<Cells>();
  other.long_rows.clear();
  return other;
}

void Table::append(Table other, std::vector<std::optional<size_t>> sources) {
  appended_rows_ = other.rows();
  appended_ = std::make_shared<const Appended>(Appended{std::move(other), std::move(sources)});
}

const Table* Table::appended() const { return appended_ ? &appended_->table : nullptr; }

Table Table::without_appended() const {
  Table other = *this;
  other.appended_.reset();
  other.appended_rows_ = 0;
  return other;
}

bool Table::shares_cells_with(const Table& other) const {
  if (cells_ != other.cells_ || columns.size() != other.columns.size()) return false;
  if (!appended_ || !other.appended_) return appended_ == other.appended_;
  return appended_->table.cells_ == other.appended_->table.cells_ && appended_->sources == other.appended_->sources;
}

std::string_view Table::cell_in_file(size_t row, size_t column) const {
  const auto spelling = cells_->in_file.find({row, column});
  return spelling != cells_->in_file.end() ? std::string_view(spelling->second) : cell(row, column);
}

int64_t Table::word_line(size_t row, size_t word) const {
  auto noted = cells_->word_lines.upper_bound({row, word});
  if (noted == cells_->word_lines.begin() || (--noted)->first.first != row) return line(row);
  return noted->second + static_cast<int64_t>(word - noted->first.second);
}

size_t Table::cell_count(size_t row) const {
  if (row >= own_rows()) return appended_->sources.size();
  const size_t end = cells_->first_cells[row + 1];
  const size_t stored = end - cells_->first_cells[row];
  return cells_->columns.empty() || stored == 0 ? stored : cells_->columns[end - 1] + size_t{1};
}

std::string_view Table::cell(size_t row, size_t column) const {
  if (row >= own_rows()) {
    const std::optional<size_t> source = column < appended_->sources.size() ? appended_->sources[column] : std::nullopt;
    return source ? appended_->table.cell(row - own_rows(), *source) : std::string_view();
  }
  const size_t first = cells_->first_cells[row];
  const size_t end = cells_->first_cells[row + 1];
  if (!cells_->columns.empty()) {
    const uint16_t* stored = cells_->columns.data();
    const uint16_t* found = std::lower_bound(stored + first, stored + end, column);
    if (found == stored + end || *found != column) return {};
    column = found - (stored + first);
  }
  if (column >= end - first) return {};
  const uint32_t* start = &cells_->starts[first + column];
  return {cells_->text.data() + start[0], start[1] - start[0]};
}

std::optional<size_t> Table::find_column(std::string_view name) const {
  const auto found = std::find(columns.begin(), columns.end(), name);
  return found == columns.end() ? std::nullopt : std::optional<size_t>(found - columns.begin());
}

Finding Table::finding(const FindingKind& kind, const std::vector<size_t>& rows, Json args) const {
  std::vector<int64_t> lines;
  const fs::path& first_file = file_of(rows.at(0));
  for (size_t i = 0; i < std::min(rows.size(), max_listed_lines); ++i) {
    if (&file_of(rows[i]) == &first_file) lines.push_back(line(rows[i]));
  }
  args.update({{"count", rows.size()}, {"line", lines.at(0)}});
  Finding made = kind(std::move(args)).in(first_file, std::move(lines));
  made.rows = std::make_shared<const std::vector<size_t>>(rows);
  return made;
}

}  // namespace fettle
