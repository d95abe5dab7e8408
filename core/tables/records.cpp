#include "core/tables/records.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/tables/formula_guard.h"

namespace fettle {

size_t Record::used() const {
  size_t count = cells.size();
  while (count > 0 && trim(cells[count - 1]).empty()) --count;
  return count;
}

bool RecordReader::read(Record& record) {
  while (at_ < text_.size()) {
    size_t count = 0;
    record.line = line_;
    for (bool more = true; more; ++at_) {
      // The last record's strings are filled again, which saves allocating one for each cell.
      if (count == record.cells.size()) record.cells.emplace_back();
      read_cell(record.cells[count++]);
      if (count > max_columns) {
        at_ = text_.size();
        return true;
      }
      more = at_ < text_.size() && text_[at_] == dialect_.separator;
    }
    record.cells.resize(count);
    // Python on Windows can end a line with two carriage returns and a line feed.
    if (at_ < text_.size() && text_[at_ - 1] == '\r' && text_.substr(at_).starts_with("\r\n")) ++at_;
    if (at_ < text_.size() && text_[at_ - 1] == '\r' && text_[at_] == '\n') ++at_;
    ++line_;
    if (record.used() > 0) return true;
  }
  return false;
}

void RecordReader::read_cell(std::string& cell) {
  cell.clear();
  if (dialect_.space_after_separator && at_ < text_.size() && text_[at_] == ' ') ++at_;
  if (dialect_.quoting != Dialect::Quoting::none && read_quoted(cell)) return;
  const size_t begin = at_;
  while (!ends_cell(at_)) ++at_;
  cell = text_.substr(begin, at_ - begin);
}

bool RecordReader::read_quoted(std::string& cell) {
  const auto after_spaces = [&](size_t at) { return std::min(text_.find_first_not_of(' ', at), text_.size()); };
  size_t at = after_spaces(at_);
  const bool single = dialect_.quoting == Dialect::Quoting::single;
  const char quote = single ? '\'' : '"';
  if (at == text_.size() || text_[at] != quote) return false;
  const char escape = dialect_.quoting == Dialect::Quoting::backslash ? '\\' : quote;
  int64_t breaks = 0;
  for (++at; at < text_.size(); ++at) {
    const char c = text_[at];
    const char next = at + 1 < text_.size() ? text_[at + 1] : '\0';
    const bool escapes =
        c == escape ? next == quote || next == escape : single && c == '\\' && next == quote && !ends_cell(at + 2);
    if (escapes) {
      cell += text_[++at];
    } else if (c == quote && !ends_cell(after_spaces(at + 1))) {
      if (!single || breaks > 0) break;
      cell += c;  // An apostrophe that the writer did not escape.
    } else if (c == quote) {
      ++quoted_cells_;
      at_ = after_spaces(at + 1);
      line_ += breaks;
      return true;
    } else {
      cell += c;
      breaks += c == '\n' || (c == '\r' && next != '\n' && next != '\r') ? 1 : 0;
    }
  }
  has_open_quote_ = has_open_quote_ || at >= text_.size();
  ++stray_quotes_;
  return false;
}

void append_csv_cell(std::string& line, std::string_view cell, bool with_guard) {
  // Semicolons and tabs too, since a spreadsheet may split at them and so start a formula.
  const bool quoted = cell.find_first_of(",;\t\"\r\n") != std::string_view::npos;
  if (quoted) line += '"';
  if (with_guard) line += '\'';
  if (quoted) {
    line += replace_all(cell, "\"", "\"\"") + '"';
  } else {
    line += cell;
  }
}

std::string csv_line(const std::vector<std::string>& cells) {
  std::string line;
  for (const std::string& cell : cells) {
    if (&cell != &cells.front()) line += ',';
    append_csv_cell(line, cell, needs_formula_guard(cell));
  }
  return line + '\n';
}

}  // namespace fettle
