#include "core/tables/json_rows.h"

#include "core/base/text.h"
#include "core/parquet/typed_cell.h"
#include "core/tables/column_names.h"
#include "core/tables/findings.h"

namespace fettle {
namespace {

/// Mends what Python writes and JSON forbids: NaN, and half of a surrogate pair where a text was cut.
std::string without_python_quirks(std::string_view text) {
  const auto surrogate = [&](size_t at, std::string_view second_digits) {
    return at + 6 <= text.size() && ascii_lower(text.substr(at, 3)) == "\\ud" &&
           second_digits.find(text[at + 3]) != std::string_view::npos;
  };
  std::string mended;
  bool in_string = false;
  for (size_t at = 0, length = 1; at < text.size(); at += length) {
    length = text[at] == '\\' ? 2 : 1;
    in_string = in_string != (text[at] == '"');
    if (surrogate(at, "89abAB") && surrogate(at + 6, "cdefCDEF")) length = 12;
    if (length != 12 && surrogate(at, "89abcdefABCDEF")) {
      mended += "\\ufffd";
      length = 6;
    } else if (!in_string && text.substr(at, 3) == "NaN") {
      mended += "null";
      length = 3;
    } else {
      mended += text.substr(at, length);
    }
  }
  return mended;
}

template <class Value>
Value parse_value(std::string_view text, const fs::path& file, int64_t line) {
  if (nests_too_deep(text)) fail(findings::json_too_deep({{"limit", max_json_depth}}).in(file, {line}));
  if (Value value = Value::parse(text, nullptr, false); !value.is_discarded()) return value;
  const std::string mended = without_python_quirks(text);
  try {
    return Value::parse(mended);
  } catch (const nlohmann::json::exception& error) {
    const auto* syntax = dynamic_cast<const nlohmann::json::parse_error*>(&error);
    const std::string_view before = std::string_view(mended).substr(0, syntax != nullptr ? syntax->byte - 1 : 0);
    line += std::count(before.begin(), before.end(), '\n');
    const std::string_view said = error.what();
    const std::string detail = excerpt(said.substr(std::min(said.find(": ") + 2, said.size())), 160);
    fail(findings::row_not_json({{"line", line}, {"detail", detail}}).in(file, {line}));
  }
}

template <class Value>
std::string plain_cell(const Value& value) {
  if (value.is_null()) return "";
  return value.is_string() ? value.template get<std::string>() : value.dump();
}

std::string unquoted(std::string_view string, const fs::path& file, int64_t line) {
  if (string.size() > 1 && string.find('\\') == std::string_view::npos)
    return std::string(string.substr(1, string.size() - 2));
  return plain_cell(parse_value<Json>(string, file, line));
}

std::string typed_cell(std::string_view value, const fs::path& file, int64_t line) {
  using enum TypedCell::Type;
  if (value.starts_with('"')) return TypedCell::stored(text, unquoted(value, file, line));
  if (value == "null" || value == "NaN") return TypedCell::stored(null, "");
  if (value == "true" || value == "false") return TypedCell::stored(flag, value);
  if (!value.starts_with('[') && !value.starts_with('{')) return TypedCell::stored(number, value);
  std::string one_line = without_python_quirks(value);
  std::erase_if(one_line, [](char c) { return c == '\n' || c == '\r'; });
  return TypedCell::stored(json, one_line);
}

/// The items of a list, or the keys and values of an object in turn, as they are written. A parser would round numbers.
std::vector<std::string_view> written_items(std::string_view container) {
  std::vector<std::string_view> items;
  for (size_t at = 1; (at = container.find_first_not_of(" \t\r\n,:", at)) < container.size() - 1;) {
    const bool is_bare = container[at] != '"' && container[at] != '[' && container[at] != '{';
    const size_t end = is_bare ? container.find_first_of(" \t\r\n,]}", at + 1) : end_of_value(container, at);
    items.push_back(container.substr(at, end - at));
    at = end;
  }
  return items;
}

}  // namespace

size_t end_of_value(std::string_view text, size_t at) {
  bool in_string = false;
  for (int64_t depth = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (in_string) {
      at += c == '\\' ? 1 : 0;
      if (c == '\n') return at;  // No string holds one, so the damage ends with this line.
      in_string = c != '"';
      if (!in_string && depth == 0) return at + 1;
      continue;
    }
    in_string = c == '"';
    depth += c == '[' || c == '{' ? 1 : (c == ']' || c == '}' ? -1 : 0);
    if (depth <= 0 && !in_string) return at + 1;
  }
  return text.size();
}

Document parse_document(std::string_view text, const fs::path& file) { return parse_value<Document>(text, file, 1); }

std::string cell_of(const Document& value) { return plain_cell(value); }

void NamedCells::put(Table& table, const std::string& name, std::string cell, int64_t line) {
  const auto [entry, is_new] = columns_.try_emplace(name, table.columns.size());
  if (is_new) table.columns.push_back(name);
  if (table.columns.size() > max_columns)
    fail(findings::too_many_columns({{"line", line}, {"limit", max_columns}}).in(table.file, {line}));
  cells[entry->second] = std::move(cell);
}

template <class Value>
void JsonRows::put_fields(const Value& object, const std::string& prefix, int64_t row_line) {
  for (const auto& item : object.items()) {
    if (item.value().is_object()) {
      put_fields(item.value(), prefix + item.key() + '.', row_line);
    } else {
      plain_.put(table_, prefix + item.key(), plain_cell(item.value()), row_line);
    }
  }
}

template <class Value>
bool JsonRows::add_cells(const Value& row, int64_t row_line) {
  plain_.cells.clear();
  if (row.is_object()) {
    table_.has_header = true;
    put_fields(row, "", row_line);
  } else if (lists_messages(row)) {
    table_.has_header = lists_dialogues_ = true;
    plain_.put(table_, "messages", plain_cell(row), row_line);
  } else if (row.is_array()) {
    for (size_t i = 0; i < row.size(); ++i) plain_.put(table_, std::to_string(i), plain_cell(row[i]), row_line);
  } else {
    plain_.put(table_, "0", plain_cell(row), row_line);
  }
  // A list of lists may start with its header.
  if (row.is_array() && is_first_ && !table_.has_header) {
    std::vector<std::string> names;
    for (const auto& [column, cell] : plain_.cells) names.push_back(cell);
    table_.has_header = names_a_column(names);
    if (table_.has_header) {
      table_.columns = names;
      typed_ = plain_;
      if (table_.typed) table_.typed->columns = names;
      return false;
    }
  }
  if (plain_.cells.empty()) return false;
  table_.add_sparse_row(plain_.cells, row_line);
  is_first_ = false;
  return true;
}

void JsonRows::add_typed(std::string_view row, int64_t row_line) {
  const bool is_object = row.starts_with('{');
  const bool is_list = row.starts_with('[') && !lists_dialogues_;
  const auto items = is_object || is_list ? written_items(row) : std::vector{trim(row)};
  const auto unnamed = [&](size_t i) { return lists_dialogues_ ? "messages" : std::to_string(i); };
  typed_.cells.clear();
  for (size_t i = is_object ? 1 : 0; i < items.size(); i += is_object ? 2 : 1) {
    typed_.put(*table_.typed, is_object ? unquoted(items[i - 1], table_.file, row_line) : unnamed(i),
               typed_cell(items[i], table_.file, row_line), row_line);
  }
  table_.typed->add_sparse_row(typed_.cells, row_line);
}

void JsonRows::add(const Document& row, int64_t row_line) {
  if (add_cells(row, row_line) && table_.typed) add_typed(row.dump(), row_line);
}

size_t JsonRows::add_sequence(std::string_view text, bool more_follows) {
  for (size_t at = 0, counted = 0;;) {
    at = std::min(text.find_first_not_of(between_values, at), text.size());
    line += std::ranges::count(text.substr(counted, at - counted), '\n');
    counted = at;
    if (at == text.size()) return at;
    if (text.substr(at).starts_with("\uFEFF")) {  // Where files were joined.
      at += 3;
      continue;
    }
    const bool bare = text[at] != '{' && text[at] != '[' && text[at] != '"';
    const size_t next = std::min(bare ? text.find('\n', at) : end_of_value(text, at), text.size());
    if (next == text.size() && more_follows) return at;
    const std::string_view row = text.substr(at, next - at);
    at = next;
    if (only_typed_ && !is_first_) {
      table_.add_sparse_row({}, line);
    } else if (!add_cells(parse_value<Json>(row, table_.file, line), line)) {
      continue;
    }
    if (table_.typed) add_typed(row, line);
  }
}

}  // namespace fettle
