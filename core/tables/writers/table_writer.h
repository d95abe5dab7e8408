#pragma once

#include "core/tables/streams/table_stream.h"

namespace fettle {

/// Some rows to be written.
struct RowBlock {
  size_t count;
  /// Its text lasts until the next call.
  std::function<TypedCell(size_t row, size_t column)> cell;
  /// Where the first columns came from a Parquet file: those as they were, from row `first_in_batches` on.
  std::span<const parquet_module::BatchPointer> batches = {};
  size_t first_in_batches = 0;
};

/// Writes a table as its rows come. The file is not touched before the first of them.
class TableWriter {
 public:
  virtual ~TableWriter() = default;

  /// If it throws, none of the block is in the file.
  virtual void write(const RowBlock& rows) = 0;
  /// Makes a whole file of the blocks so far, of which there must be one, and gives notes about them.
  virtual Findings finish() = 0;
  /// Whether the rows that were written can be read even if `finish` fails or is never called.
  virtual bool is_readable_unfinished() const { return false; }
};

/// With `guards_formulas`, a text that a spreadsheet would run gets an apostrophe before it.
std::unique_ptr<TableWriter> make_csv_writer(const fs::path& path, const std::vector<TypedColumn>& columns,
                                             bool guards_formulas);
std::unique_ptr<TableWriter> make_parquet_writer(const fs::path& path, const std::vector<TypedColumn>& columns);
std::unique_ptr<TableWriter> make_workbook_writer(const fs::path& path, const std::vector<TypedColumn>& columns);

/// For formats that find a column by its name. An empty name becomes the column's number, and a repeated one gains
/// `_2`, `_3` and so on.
std::vector<std::string> distinct_names(std::vector<std::string> names);

}  // namespace fettle
