#pragma once

#include <map>
#include <memory>
#include <optional>

#include "core/base/finding.h"

namespace fettle {

/// Cells are found by 32-bit offsets.
inline constexpr uint64_t max_table_bytes = INT32_MAX;
inline constexpr size_t max_columns = 20000;

/// Cells by their column.
using SparseRow = std::map<size_t, std::string>;

/// Rows of text cells, held in one buffer. Copies share it, so rows are added only while reading.
class Table {
 public:
  /// What the file's format says about its columns.
  struct Roles {
    std::optional<size_t> text;
    std::optional<size_t> pair;
    std::vector<size_t> labels;
    std::vector<size_t> bookkeeping;
    std::string task;  ///< Empty, or a value of `data.task`.
  };

  /// Takes a buffer that rows are then written over. A reader whose cells are never longer than their source can so
  /// work in place.
  std::string_view reuse(std::string buffer);
  void add_row(const std::vector<std::string>& cells, int64_t line);
  /// Cells that are left out take no memory. A table gets all its rows in this way, or none.
  void add_sparse_row(const SparseRow& cells, int64_t line);
  /// Notes how the file spells a cell of the last row that an adapter has rewritten.
  void set_cell_in_file(size_t column, std::string_view cell) { cells_->in_file[{rows() - 1, column}] = cell; }
  /// Notes the line of a word of the last row, where that is not the line after the word before.
  void set_word_line(size_t word, int64_t line) { cells_->word_lines[{rows() - 1, word}] = line; }
  /// The same file, columns and findings, to which other rows can be added.
  Table without_rows() const;

  /// Shows the rows of `other` after this table's own, without a copy. `sources` has, for each column here, the column
  /// of `other` that fills it.
  void append(Table other, std::vector<std::optional<size_t>> sources);
  /// The table that was appended, or null.
  const Table* appended() const;
  Table without_appended() const;

  size_t rows() const { return own_rows() + appended_rows_; }
  size_t own_rows() const { return cells_->lines.size(); }
  /// Empty past the end of a short row.
  std::string_view cell(size_t row, size_t column) const;
  std::string_view cell_in_file(size_t row, size_t column) const;
  size_t cell_count(size_t row) const;
  std::optional<size_t> find_column(std::string_view name) const;
  /// The file's own line, from 1, on which the row starts. In a format without lines, the row's number from 1.
  int64_t line(size_t row) const { return row < own_rows() ? cells_->lines[row] : appended()->line(row - own_rows()); }
  const fs::path& file_of(size_t row) const { return row < own_rows() ? file : appended()->file; }
  bool shares_cells_with(const Table& other) const;
  /// Where the file has a line for each word of a row, that word's. Else the row's.
  int64_t word_line(size_t row, size_t word) const;

  /// A finding about some rows, with their lines. It gains the arguments `count` and `line`.
  Finding finding(const FindingKind& kind, const std::vector<size_t>& rows, Json args = Json::object()) const;

  fs::path file;
  bool has_header = false;
  bool is_start_only = false;        ///< See `ReadOptions::start_only`.
  Json reading = Json::object();     ///< The `format`, and the value that each of its `data.` options took.
  std::vector<std::string> columns;  ///< A column with no name of its own is called by its number.
  std::vector<size_t> long_rows;     ///< Those with more cells than there are columns.
  Findings findings;                 ///< What reading noticed.
  Roles roles;
  std::vector<std::string> headings;  ///< A grid's header as it is written, with the empty cells at its end.
  /// The same rows as `TypedCell`s, under the file's own columns. A format with types fills it if it is there.
  std::shared_ptr<Table> typed;
  /// The documents that a folder in BEIR's layout is searched for: each one's id, and its text.
  std::shared_ptr<const Table> corpus;
  int64_t rows_before = 0;  ///< Where this is a part of a file: how many rows the earlier parts have.

 private:
  struct Cells {
    std::string text;
    std::vector<uint32_t> starts = {0};
    std::vector<uint32_t> first_cells = {0};
    std::vector<uint32_t> lines;
    std::vector<uint16_t> columns;  ///< Of each cell, if the rows are sparse.
    std::map<std::pair<size_t, size_t>, std::string> in_file;
    std::map<std::pair<size_t, size_t>, int64_t> word_lines;
  };

  struct Appended;

  void add_cell(std::string_view cell);
  void end_row(size_t width, int64_t line);

  std::shared_ptr<Cells> cells_ = std::make_shared<Cells>();
  std::shared_ptr<const Appended> appended_;
  size_t appended_rows_ = 0;
};

}  // namespace fettle
