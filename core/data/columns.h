#pragma once

#include <optional>

#include "core/config/config.h"
#include "core/tables/table.h"

namespace fettle {

struct Columns {
  size_t text = 0;
  std::optional<size_t> pair;
  std::vector<size_t> labels;

  bool operator==(const Columns&) const = default;
};

/// The text columns that the config names, or else those that look like it.
Columns choose_text_columns(const Table& table, const Config& config);
/// For a task that reads no pairs. Where others are plausible, `found` gains a question.
size_t choose_one_text_column(const Table& table, const Config& config, Findings& found);
/// The label columns too. Where others are plausible, `found` gains a question.
Columns choose_columns(const Table& table, const Config& config, Findings& found);

/// A finding's arguments: `columns` has their names, and `listed` also the first cell of any that has only a number.
Json column_arguments(const Table& table, Json others = Json::object());
[[noreturn]] void fail_to_detect(const Table& table, const OptionSpec& option);
/// The column that a config's name or number refers to.
std::optional<size_t> find_column(const Table& table, const Json& reference);
/// The columns that an option names. Throws if the table lacks one.
std::vector<size_t> given_columns(const Table& table, const Config& config, const OptionSpec& option);
std::vector<std::string> names_of(const Table& table, const std::vector<size_t>& columns);
/// How a config refers to a column: by its name where that is its own, else by its number.
Json column_reference(const Table& table, size_t column);
/// Writes the choice into a config.
void record_columns(const Table& table, const Columns& columns, Config& config);

}  // namespace fettle
