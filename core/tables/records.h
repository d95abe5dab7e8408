#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/tables/table.h"

namespace fettle {

/// How many records at the start are enough to judge a file by.
inline constexpr size_t sampled_records = 400;

struct Dialect {
  enum class Quoting { doubled, backslash, none, single };
  static constexpr std::array quoting_names = {"doubled", "backslash", "none", "single"};

  char separator = ',';  ///< 0 for a file with one column.
  Quoting quoting = Quoting::doubled;
  bool space_after_separator = false;
};

struct Record {
  std::vector<std::string> cells;
  int64_t line = 0;

  /// The number of cells, not counting empty ones at the end.
  size_t used() const;
};

/// Splits delimited text into records, passing over empty ones. A quote that is never closed properly is ordinary
/// text, so it cannot swallow the rows after it.
class RecordReader {
 public:
  RecordReader(std::string_view text, Dialect dialect) : text_(text), dialect_(dialect) {}

  /// False at the end. A record is cut off one cell past `max_columns`.
  bool read(Record& record);
  /// How many cells opened with a quote that turned out to be text.
  int64_t stray_quotes() const { return stray_quotes_; }
  int64_t quoted_cells() const { return quoted_cells_; }
  /// Where the next record starts.
  size_t position() const { return at_; }
  int64_t line() const { return line_; }
  /// Whether what has been read could turn out otherwise if the text went on.
  bool has_met_end() const { return has_open_quote_ || at_ + 2 >= text_.size(); }

 private:
  bool ends_cell(size_t at) const {
    return at == text_.size() || (text_[at] == dialect_.separator && dialect_.separator != 0) || text_[at] == '\n' ||
           text_[at] == '\r';
  }
  bool read_quoted(std::string& cell);
  void read_cell(std::string& cell);

  std::string_view text_;
  Dialect dialect_;
  size_t at_ = 0;
  int64_t line_ = 1;
  int64_t stray_quotes_ = 0;
  int64_t quoted_cells_ = 0;
  bool has_open_quote_ = false;
};

/// In quotes where it needs them, and with no separator.
void append_csv_cell(std::string& line, std::string_view cell, bool with_guard);

/// One line of CSV, with its line end. A cell that a spreadsheet would run as a formula gets a leading apostrophe.
std::string csv_line(const std::vector<std::string>& cells);

}  // namespace fettle
