// Chatbots' intent files have a row for each class, with a list of its examples.

#include <algorithm>
#include <set>

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/tables/column_names.h"
#include "core/tables/formats.h"

namespace fettle {
namespace {

bool names_each_row(const Table& table, size_t column) {
  std::set<std::string_view> names;
  for (size_t row = 0; row < table.rows(); ++row) {
    const std::string_view cell = table.cell(row, column);
    if (cell.empty() || cell.starts_with('[') || !names.insert(cell).second) return false;
  }
  return true;
}

/// Nothing if the rows have a text of their own, or a label that they share.
std::optional<size_t> column_of_classes(const Table& table) {
  std::optional<size_t> found;
  for (size_t column = 0; column < table.columns.size(); ++column) {
    const std::string name = ascii_lower(table.columns[column]);
    if (role_of_name(name) == ColumnRole::text && !table.cell(0, column).starts_with('[')) return std::nullopt;
    const bool is_label = label_hint(name) >= LabelHint::partial;
    if (!is_label && name != "tag" && name != "name") continue;
    if (!names_each_row(table, column)) return std::nullopt;
    if (!found || is_label) found = column;
  }
  return found;
}

/// How many different texts of several words a column lists; 0 if it holds anything but lists of texts.
size_t count_listed_texts(const Table& table, size_t column) {
  std::set<std::string> texts;
  for (size_t row = 0; row < table.rows(); ++row) {
    const Json list = try_parse_json(table.cell(row, column));
    if (!list.is_array()) return 0;
    for (const Json& item : list) {
      if (!item.is_string()) return 0;
      if (const auto& text = item.get_ref<const std::string&>(); text.find(' ') != std::string::npos)
        texts.insert(text);
    }
  }
  return texts.size();
}

}  // namespace

void unfold_text_lists(Table& table) {
  const std::optional<size_t> classes = table.rows() < 2 ? std::nullopt : column_of_classes(table);
  if (!classes) return;
  std::optional<size_t> texts;
  size_t most = table.rows();
  for (size_t column = 0; column < table.columns.size(); ++column) {
    const size_t count = stem_of_name(table.columns[column]) == "responses" ? 0 : count_listed_texts(table, column);
    if (count > most) texts = column;
    most = std::max(most, count);
  }
  if (!texts) return;
  Table plain = table.without_rows();
  plain.typed.reset();
  plain.columns = {table.columns[*texts], table.columns[*classes]};
  plain.roles = {.text = 0, .pair = {}, .labels = {1}, .bookkeeping = {}, .task = {}};
  plain.reading["format"] = "JSON texts by class";
  for (size_t row = 0; row < table.rows(); ++row) {
    for (const Json& text : try_parse_json(table.cell(row, *texts)))
      plain.add_row({text.get<std::string>(), std::string(table.cell(row, *classes))}, table.line(row));
  }
  table = std::move(plain);
}

}  // namespace fettle
