#pragma once

#include "core/parquet/module.h"
#include "core/parquet/typed_cell.h"
#include "core/tables/read_table.h"

/// Reads a table a part at a time, so that memory does not grow with the file.
namespace fettle {

using TypedColumn = parquet_module::Column;
using ColumnType = parquet_module::ColumnType;

/// Some consecutive rows. A later part has the columns of an earlier one, and in JSON may have more after them.
struct TablePart {
  /// The file's own columns, with their names as they are written.
  std::vector<std::string> stored_columns() const;
  /// The file's own cell for a row of `table`. Surplus cells of a line are joined to its last, in `buffer`.
  TypedCell stored_cell(size_t row, size_t column, std::string& buffer) const;
  /// An export may start with rows that go on with its header.
  size_t stored_row(size_t row) const { return row + stored.rows() - table.rows(); }

  Table table;                                             ///< As `read_table` gives it, with this part's findings.
  Table stored;                                            ///< Before an adapter changed it.
  std::vector<parquet_module::BatchPointer> batches = {};  ///< The stored rows of a Parquet file.
};

struct StreamOptions {
  ReadOptions read = {};  ///< It must ask for `every_row`.
  bool with_types = false;
  size_t start_bytes = 8 << 20;  ///< A text's layout is judged from these. One that is no longer is read whole.
  size_t part_bytes = 1 << 20;
};

class TableStream {
 public:
  virtual ~TableStream() = default;

  /// Nothing at the end. No part is empty.
  virtual std::optional<TablePart> next() = 0;
  /// How much of the file the parts so far have covered, up to 1.
  virtual double share_read() const = 0;
  /// The stored columns of the whole file, each with the type that holds all its cells. Where that takes a pass over
  /// the file, `on_poll` is called now and then, and may throw.
  virtual std::vector<TypedColumn> survey(const TablePart& first, const std::function<void()>& on_poll) const;
};

/// Delimited text, JSON Lines, a JSON list and Parquet come in parts. Anything else is one part, as is a tool's export.
std::unique_ptr<TableStream> stream_table(const fs::path& file, const StreamOptions& options);

/// Several files as one table, which findings call `name`.
std::unique_ptr<TableStream> stream_parquet(const fs::path& name, std::vector<fs::path> files,
                                            const StreamOptions& options);

/// Adds a part's findings to those of the earlier parts, so that each kind stands once, with the rows of all.
void merge_findings(Findings& all, const Findings& of_part);

}  // namespace fettle
