// JSON Lines, and the shapes in which pandas and others save a table as JSON.

#include <set>
#include <unordered_map>

#include "core/base/text.h"
#include "core/tables/column_names.h"
#include "core/tables/findings.h"
#include "core/tables/formats.h"
#include "core/tables/parts.h"

namespace fettle {
namespace {

constexpr std::string_view between_values = " \t\r\n,\x1E";

/// Where the list or object that starts at `at` ends; the end of the text if it never does.
size_t end_of_value(std::string_view text, size_t at) {
  bool in_string = false;
  for (int64_t depth = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (in_string) {
      at += c == '\\' ? 1 : 0;
      if (c == '\n') return at;  // No string holds one, so the damage ends with this line.
      in_string = c != '"';
      continue;
    }
    in_string = c == '"';
    depth += c == '[' || c == '{' ? 1 : (c == ']' || c == '}' ? -1 : 0);
    if (depth <= 0 && !in_string) return at + 1;
  }
  return text.size();
}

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

/// A `Value` that keeps its keys in order takes quadratic time in them, so a whole file is parsed into a sorted one.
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
std::string cell_of(const Value& value) {
  if (value.is_null()) return "";
  return value.is_string() ? value.template get<std::string>() : value.dump();
}

/// A list of a chat's messages is one row's dialogue, and neither a row of cells nor a table.
template <class Value>
bool lists_messages(const Value& list) {
  return list.is_array() && !list.empty() && std::all_of(list.begin(), list.end(), [](const Value& item) {
           return item.contains("role") || (item.contains("from") && item.contains("value"));
         });
}

class JsonRows {
 public:
  explicit JsonRows(Table& table) : table_(table) {}

  template <class Value>
  void add(const Value& row, int64_t line) {
    cells_.clear();
    if (row.is_object()) {
      table_.has_header = true;
      put_fields(row, "", line);
    } else if (lists_messages(row)) {
      table_.has_header = true;
      put("messages", cell_of(row), line);
    } else if (row.is_array()) {
      for (size_t i = 0; i < row.size(); ++i) put(std::to_string(i), cell_of(row[i]), line);
    } else {
      put("0", cell_of(row), line);
    }
    // A list of lists may start with its header.
    if (row.is_array() && table_.rows() == 0 && !table_.has_header) {
      std::vector<std::string> names;
      for (const auto& [column, cell] : cells_) names.push_back(cell);
      table_.has_header = names_a_column(names);
      if (table_.has_header) {
        table_.columns = names;
        return;
      }
    }
    if (!cells_.empty()) table_.add_sparse_row(cells_, line);
  }

 private:
  template <class Value>
  void put_fields(const Value& object, const std::string& prefix, int64_t line) {
    for (const auto& item : object.items()) {
      if (item.value().is_object()) {
        put_fields(item.value(), prefix + item.key() + '.', line);
      } else {
        put(prefix + item.key(), cell_of(item.value()), line);
      }
    }
  }

  void put(const std::string& name, std::string cell, int64_t line) {
    const auto [entry, is_new] = columns_.try_emplace(name, table_.columns.size());
    if (is_new) table_.columns.push_back(name);
    if (table_.columns.size() > max_columns)
      fail(findings::too_many_columns({{"line", line}, {"limit", max_columns}}).in(table_.file, {line}));
    cells_[entry->second] = std::move(cell);
  }

  Table& table_;
  std::unordered_map<std::string, size_t> columns_;
  SparseRow cells_;
};

/// Values one after another, with or without commas between them.
void read_sequence(Table& table, std::string_view text, size_t at, size_t end) {
  JsonRows rows(table);
  int64_t line = 1;
  for (size_t counted = 0; (at = text.find_first_not_of(between_values, at)) < end;) {
    if (text.substr(at).starts_with("\uFEFF")) {  // Where files were joined.
      at += 3;
      continue;
    }
    const std::string_view passed = text.substr(counted, at - counted);
    line += std::count(passed.begin(), passed.end(), '\n');
    const bool bare = text[at] != '{' && text[at] != '[' && text[at] != '"';
    const size_t next = std::min(bare ? text.find('\n', at) : end_of_value(text, at), end);
    if (next == text.size() && table.is_start_only) return;
    const Json row = parse_value<Json>(text.substr(at, next - at), table.file, line);
    rows.add(row, line);
    counted = std::exchange(at, next);
  }
}

using Document = nlohmann::json;

/// The entries of an object that numbers them, as pandas does, in the order of those numbers.
std::vector<const Document*> entries_of(const Document& container) {
  std::vector<std::pair<int64_t, const Document*>> numbered;
  for (const auto& item : container.items())
    numbered.emplace_back(parse_integer(item.key()).value_or(0), &item.value());
  std::stable_sort(numbered.begin(), numbered.end(), [](const auto& a, const auto& b) { return a.first < b.first; });
  std::vector<const Document*> entries;
  for (const auto& entry : numbered) entries.push_back(entry.second);
  return entries;
}

/// Whether each key is a class with a list of its texts. Lists of one length may as well be a table's columns, but a
/// column of labels repeats itself.
bool lists_texts_by_class(const Document& document) {
  std::vector<std::string> keys;
  std::set<size_t> lengths;
  bool all_varied = true;
  for (const auto& item : document.items()) {
    const Document& list = item.value();
    if (!list.is_array() || !std::ranges::all_of(list, &Document::is_string)) return false;
    const std::string& key = keys.emplace_back(item.key());
    if (key == "text" || key == "texts" || key == "label" || key == "labels" || role_of_name(key) == ColumnRole::id)
      return false;
    if (parse_integer(key) && list.size() <= document.size()) return false;  // Rows by number.
    lengths.insert(list.size());
    std::set<std::string_view> texts;
    for (const Document& text : list) {
      if (!parse_number(text.get_ref<const std::string&>())) texts.insert(text.get_ref<const std::string&>());
    }
    all_varied = all_varied && 2 * texts.size() > list.size();
  }
  if (keys.size() < 2 || std::ranges::all_of(keys, names_a_split)) return false;
  const auto is_label = [](const std::string& key) { return role_of_name(key) == ColumnRole::label; };
  const bool are_pairs = names_a_pair(keys[0], keys[1]) || names_a_pair(keys[1], keys[0]);
  return lengths.size() > 1 || (all_varied && !are_pairs && std::ranges::none_of(keys, is_label));
}

void read_texts_by_class(Table& table, const Document& document) {
  table.columns = {"text", "label"};
  table.has_header = true;
  table.roles = {.text = 0, .pair = {}, .labels = {1}, .bookkeeping = {}, .task = {}};
  table.reading["format"] = "JSON texts by class";
  for (const auto& item : document.items()) {
    for (const Document& text : item.value())
      table.add_row({cell_of(text), item.key()}, static_cast<int64_t>(table.rows()) + 1);
  }
}

/// The keys under which the object holds tables of their own: its splits, or else its lists of rows.
std::vector<std::string> tables_in(const Document& document, bool only_splits) {
  std::vector<std::string> keys;
  for (const auto& item : document.items()) {
    const Document& value = item.value();
    if (!value.is_structured() || value.empty()) continue;
    const bool has_rows = value.front().is_structured();
    if (only_splits ? has_rows && names_a_split(item.key()) : has_rows && value.is_array()) keys.push_back(item.key());
  }
  return keys;
}

/// One object that holds the table: as a list of rows, as rows by number, column by column, or as one of its splits.
void read_document(Table& table, const Document& document, const ReadOptions& options) {
  if (options.verbatim != true && lists_texts_by_class(document)) return read_texts_by_class(table, document);
  JsonRows rows(table);
  const auto add_all = [&](const Document& container) {
    for (const Document* row : entries_of(container)) rows.add(*row, static_cast<int64_t>(table.rows()) + 1);
  };
  const bool by_columns =
      document.size() > 1 && std::all_of(document.begin(), document.end(), [&](const Document& x) {
        return x.is_structured() && !x.empty() && x.size() == document.front().size() && !x.front().is_object();
      });
  const auto read_part = [&](const std::vector<std::string>& keys) {
    const std::optional<size_t> chosen = choose_part(keys, options, table);
    if (!chosen) fail(findings::json_tables_several({{"keys", first_names(keys)}}).in(table.file));
    table.reading["sheet"] = keys[*chosen];
    const Document& part = document[keys[*chosen]];
    part.is_array() ? add_all(part) : read_document(table, part, {});
  };
  if (const std::vector<std::string> splits = tables_in(document, true); splits.size() > 1) {
    read_part(splits);
  } else if (const Document names = document.value("columns", Document());
             names.is_array() && document.contains("data")) {
    add_all(document["data"]);
    for (size_t i = 0; i < std::min(names.size(), table.columns.size()); ++i) table.columns[i] = cell_of(names[i]);
    table.has_header = true;
  } else if (!document.empty() && parse_integer(document.begin().key())) {
    add_all(document);
  } else if (by_columns) {
    std::vector<std::vector<const Document*>> columns;
    for (const Document& column : document) columns.push_back(entries_of(column));
    for (size_t row = 0; row < columns[0].size(); ++row) {
      Document fields;
      for (size_t i = 0; const auto& item : document.items()) fields[item.key()] = *columns[i++][row];
      rows.add(fields, static_cast<int64_t>(row) + 1);
    }
  } else {
    const std::vector<std::string> lists = tables_in(document, false);
    if (lists.size() > 1) return read_part(lists);
    if (lists.empty()) return rows.add(document, 1);
    add_all(document[lists[0]]);
  }
}

}  // namespace

bool looks_like_json(std::string_view text, const fs::path& file) {
  const std::string name = replace_all(ascii_lower(file.filename().string()), ".gz", "");
  if (name.ends_with(".jsonl") || name.ends_with(".ndjson")) return true;
  const size_t start = text.find_first_not_of(between_values);
  if (start == std::string_view::npos) return false;
  const bool opens_value = text[start] == '{' || text[start] == '[';
  const bool opens_comment = text.substr(start, 2) == "//" || text.substr(start, 2) == "/*";
  if (name.ends_with(".json")) return opens_value || opens_comment;
  if (!opens_value) return false;
  // A CSV's first cell may be a list or a word in brackets.
  const std::string_view inside = trim(text.substr(start + 1, 100));
  const std::string_view after = text.substr(end_of_value(text, start));
  return inside.find_first_of("\"{[") == 0 && trim(after.substr(0, after.find('\n'))).empty();
}

void read_json_table(Table& table, std::string_view text, const ReadOptions& options) {
  const size_t start = text.find_first_not_of(between_values);
  if (start == std::string_view::npos) return;
  const size_t end = end_of_value(text, start);
  const bool is_one_value = text.find_first_not_of(between_values, end) == std::string_view::npos;
  table.reading = {{"format", is_one_value ? "JSON" : "JSON Lines"}};
  if (is_one_value && text[start] == '{') {
    const auto document = parse_value<Document>(text, table.file, 1);
    const bool is_one_dialogue = ascii_lower(table.file.extension().string()) == ".jsonl" &&
                                 std::any_of(document.begin(), document.end(), lists_messages<Document>);
    return is_one_dialogue ? read_sequence(table, text, start, text.size()) : read_document(table, document, options);
  }
  if (!is_one_value || text[start] != '[') return read_sequence(table, text, start, text.size());
  const bool closed = text[end - 1] == ']';
  if (!closed && !table.is_start_only) parse_value<Document>(text, table.file, 1);  // Says where it breaks off.
  read_sequence(table, text, start + 1, closed ? end - 1 : end);
}

}  // namespace fettle
