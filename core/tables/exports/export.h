#pragma once

#include <map>
#include <optional>
#include <set>

#include "core/tables/read_table.h"

namespace fettle {

/// The labels that one annotator chose.
using Answer = std::set<std::string>;

/// Something that annotators were asked. It becomes a column, in place of any column of that name.
struct Question {
  enum class Kind { choice, rating, spans, other };

  std::string column;
  Kind kind = Kind::choice;
  bool allows_none = false;                            ///< The tool says that any number of labels could be chosen.
  std::map<size_t, std::vector<Answer>> answers = {};  ///< By row.
};

/// What an adapter finds in a tool's export. Rows and columns are those of the table as it was read.
struct ToolExport {
  std::vector<Question> questions = {};  ///< The likeliest label first.
  std::map<size_t, const FindingKind*> left_out = {};
  std::map<size_t, size_t> first_row_of = {};  ///< For a row that annotates an earlier row's text again.
  size_t header_rows = 0;
  /// Columns that `questions` stand for. Without them a cleaned copy is not taken for the export again.
  std::set<size_t> replaced = {};
  Table::Roles roles = {};

  /// Added if it is new.
  Question& question(const std::string& column);
  /// Rows that agree in all of `columns` hold annotations of one text.
  void group_rows(const Table& table, const std::vector<size_t>& columns);
};

/// One row per text, and one plain column per question. Reports the rows that it leaves out.
Table plain_table(const Table& table, const ToolExport& found, const ReadOptions& options);

}  // namespace fettle
