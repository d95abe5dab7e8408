#pragma once

#include <span>

#include "core/tables/read_table.h"

/// What the readers of delimited text and of spreadsheets share.
namespace fettle {

/// Which of a grid's records are rows of data.
struct GridLayout {
  bool is_data(size_t index, const Record& record) const {
    // Files that were joined repeat their header.
    return (index >= skipped && record.cells != header) || record.cells.size() > max_columns;
  }

  size_t skipped = 0;                    ///< Titles, and a header of two lines.
  std::vector<std::string> header = {};  ///< Empty if there is none.
  std::vector<std::string> names = {};   ///< One for each column, empty where the header has none.
};

/// Finds titles and the header in `sample`, which are the first records, and then takes all records from `next`.
GridLayout read_grid(Table& table, std::span<const Record> sample, const std::function<bool(Record&)>& next,
                     const ReadOptions& options);

/// Reports the rows that do not fit the columns.
void check_widths(Table& table, const std::vector<std::string>& names);

/// Excel's first line `sep=;`. Moves `text` to that line's end, so that the lines keep their numbers.
std::optional<char> take_separator_hint(std::string_view& text);

/// A table's `reading`. `separator` stands in for the dialect's if it is not empty.
Json describe_dialect(const Dialect& dialect, const std::string& separator = {});

}  // namespace fettle
