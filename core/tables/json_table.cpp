// JSON Lines, and the shapes in which pandas and others save a table as JSON.

#include <set>

#include "core/base/text.h"
#include "core/tables/column_names.h"
#include "core/tables/findings.h"
#include "core/tables/formats.h"
#include "core/tables/json_rows.h"
#include "core/tables/parts.h"
#include "core/tables/words/written_spans.h"

namespace fettle {
namespace {

void read_sequence(Table& table, std::string_view text, size_t at, size_t end) {
  JsonRows rows(table);
  rows.line += std::ranges::count(text.substr(0, at), '\n');
  rows.add_sequence(text.substr(at, end - at), table.is_start_only && end == text.size());
}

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
    if (table.typed && table.typed->columns.size() == table.columns.size()) table.typed->columns = table.columns;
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

/// Its lists are a text's spans, or its words and their tags, and not tables.
bool is_one_tagged_text(const Document& document) {
  const auto words = document.find("tokens");
  if (words != document.end() && words->is_array() && !words->empty() && words->front().is_string()) return true;
  return document.contains("text") && document["text"].is_string() &&
         std::any_of(document.begin(), document.end(), [](const Document& x) {
           return x.is_array() && !x.empty() && lists_spans(Json::array({Json(x.front())}));
         });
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
    const auto document = parse_document(text, table.file);
    const bool is_one_dialogue = ascii_lower(table.file.extension().string()) == ".jsonl" &&
                                 std::any_of(document.begin(), document.end(), lists_messages<Document>);
    const bool is_one_row = is_one_dialogue || is_one_tagged_text(document);
    return is_one_row ? read_sequence(table, text, start, text.size()) : read_document(table, document, options);
  }
  if (!is_one_value || text[start] != '[') return read_sequence(table, text, start, text.size());
  const bool closed = text[end - 1] == ']';
  if (!closed && !table.is_start_only) parse_document(text, table.file);  // Says where it breaks off.
  read_sequence(table, text, start + 1, closed ? end - 1 : end);
}

}  // namespace fettle
