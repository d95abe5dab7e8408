#pragma once

#include <unordered_map>

#include "core/tables/table.h"

/// From JSON values to a table's rows.
namespace fettle {

inline constexpr std::string_view between_values = " \t\r\n,\x1E";

/// Where the string, list or object that starts at `at` ends; the end of the text if it never does.
size_t end_of_value(std::string_view text, size_t at);

/// Keeps its keys sorted. One that keeps their order takes quadratic time in them, which is too long for a whole file.
using Document = nlohmann::json;
Document parse_document(std::string_view text, const fs::path& file);
std::string cell_of(const Document& value);

/// A list of a chat's messages is one row's dialogue, and neither a row of cells nor a table.
template <class Value>
bool lists_messages(const Value& list) {
  return list.is_array() && !list.empty() && std::all_of(list.begin(), list.end(), [](const Value& item) {
           return item.contains("role") || (item.contains("from") && item.contains("value"));
         });
}

/// The columns of a table whose rows name their cells.
class NamedCells {
 public:
  void put(Table& table, const std::string& name, std::string cell, int64_t line);

  SparseRow cells;

 private:
  std::unordered_map<std::string, size_t> columns_;
};

/// Adds rows to a table, and to its `typed` one if it has that. Between two calls the rows may be taken away.
class JsonRows {
 public:
  /// With `only_typed`, values are neither parsed nor checked, and the table's own rows are empty.
  explicit JsonRows(Table& table, bool only_typed = false) : table_(table), only_typed_(only_typed) {}

  void add(const Document& row, int64_t row_line);
  /// Values one after another, with or without commas between them. Gives how much of the text it has used: where
  /// more follows, a value that reaches the end is left for the next call.
  size_t add_sequence(std::string_view text, bool more_follows);

  int64_t line = 1;  ///< Where the next text starts.

 private:
  /// False if the value is no row.
  template <class Value>
  bool add_cells(const Value& row, int64_t row_line);
  template <class Value>
  void put_fields(const Value& object, const std::string& prefix, int64_t row_line);
  void add_typed(std::string_view row, int64_t row_line);

  Table& table_;
  bool only_typed_;
  bool is_first_ = true;
  bool lists_dialogues_ = false;
  NamedCells plain_;
  NamedCells typed_;
};

}  // namespace fettle
