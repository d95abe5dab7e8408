#include "core/data/edits.h"

#include <set>

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/data/findings.h"
#include "core/data/label_cells.h"
#include "core/digest/digest.h"

namespace fettle {
namespace {

constexpr std::array source_names = {"train", "validation"};

/// Saved files depend on this. It ignores what changes when a file is saved again: line ends, spaces, 1.0 for 1.
std::string digest_of(const Source& source, size_t row) {
  Digest digest;
  for (const std::string_view text : {source.text_cell(row), source.pair(row).value_or("")})
    digest.add_field(with_line_feeds(trim(text)));
  for (const size_t column : source.columns.labels)
    digest.add_field(class_name(source.table.cell_in_file(row, column)));
  return digest.hex().substr(0, 16);
}

bool is_edited_span(const Json& item) {
  return item.is_object() && item.value("start", Json()).is_number_unsigned() &&
         item.value("end", Json()).is_number_unsigned() && item.value("label", Json()).is_string();
}

bool is_label(const Json& label) {
  if (label.is_array() && std::all_of(label.begin(), label.end(), is_edited_span)) return true;
  return std::all_of(label.begin(), label.end(), [](const Json& item) { return item.is_string() || item.is_number(); });
}

bool needs_format_2(const Edits& edits) {
  return edits.is_labelling() || std::ranges::any_of(edits.rows, [](const auto& row) {
           const Json& label = row.second.label;
           return row.second.by_model || (label.is_array() && !label.empty() && label[0].is_object());
         });
}

}  // namespace

std::vector<RowKey> keys_of(const Source& source, size_t source_number, const std::vector<size_t>& rows) {
  std::set<size_t> lengths;  // Spares hashing most rows.
  const auto length_of = [&](size_t row) {
    const std::string_view text = trim(source.text_cell(row));
    return text.size() - std::count(text.begin(), text.end(), '\r');
  };
  for (const size_t row : rows) lengths.insert(length_of(row));
  std::map<std::string, int64_t> copies;
  for (const size_t row : rows) copies[digest_of(source, row)] = 0;
  std::vector<RowKey> keys;
  for (size_t row = 0; keys.size() < rows.size(); ++row) {
    if (!lengths.contains(length_of(row))) continue;
    const auto seen = copies.find(digest_of(source, row));
    if (seen == copies.end()) continue;
    if (row == rows[keys.size()]) keys.push_back({source_number, seen->first, seen->second});
    ++seen->second;
  }
  return keys;
}

Edits Edits::of(const Config& config) { return config.has(options::edits) ? load(config[options::edits]) : Edits(); }

Edits Edits::load(const fs::path& file) {
  const Json json = read_json(file);
  const auto invalid = [&](const std::string& detail) {
    fail(findings::edits_invalid({{"detail", excerpt(detail, 200)}}).in(file).about(options::edits.key));
  };
  const Json format = json.is_object() ? json.value("format", Json()) : Json();
  if (format != 1 && format != edits_format) invalid("\"format\" is not 1 or 2");
  Edits edits;
  try {
    edits.names = json.value("rename", edits.names);
    edits.classes = json.value("classes", edits.classes);
    edits.column = json.value("column", edits.column);
    for (const Json& row : json.value("rows", Json::array())) {
      const Json label = row.value("drop", false) ? Json() : row.at("label");
      if (!is_label(label)) invalid(to_text(row));
      const size_t source = row.value("file", "") == source_names[1] ? 1 : 0;
      const std::string by = row.value("by", "");
      if (!by.empty() && by != "model") invalid(to_text(row));
      edits.rows[{source, row.at("key"), row.value("copy", int64_t{0})}] = {label, row.value("text", ""), !by.empty()};
    }
  } catch (const nlohmann::json::exception& error) {
    invalid(error.what());
  }
  return edits;
}

void Edits::save(const fs::path& file) const {
  // A line for each row, so that the file reads and merges well.
  std::vector<std::string> lines;
  for (const auto& [key, edit] : rows) {
    Json row = {{"file", source_names.at(key.source)}, {"key", key.digest}, {"copy", key.copy}};
    row.update(edit.label.is_null() ? Json{{"drop", true}} : Json{{"label", edit.label}});
    if (edit.by_model) row["by"] = "model";
    row["text"] = edit.text;
    lines.push_back("\n    " + to_text(row));
  }
  std::string head = "{\n  \"format\": " + std::to_string(needs_format_2(*this) ? edits_format : 1);
  if (!column.empty()) head += ",\n  \"column\": " + to_text(column);
  if (!classes.empty()) head += ",\n  \"classes\": " + to_text(classes);
  make_folder(file.parent_path());
  write_file(file, head + ",\n  \"rename\": " + to_text(names) + ",\n  \"rows\": [" + join(lines, ",") + "\n  ]\n}\n");
}

void Edits::rename(const std::string& from, const std::string& to) {
  for (auto& entry : names) {
    if (entry.second == from) entry.second = to;
  }
  if (from != to && std::ranges::count(classes, to) > 0) std::erase(classes, from);
  std::replace(classes.begin(), classes.end(), from, to);
  names.try_emplace(from, to);
  std::erase_if(names, [](const auto& entry) { return entry.first == entry.second; });
  for (auto& entry : rows) {
    for (Json& item : entry.second.label) {
      Json& name = item.is_object() ? item["label"] : item;
      if (name == from) name = to;
    }
  }
}

const std::string& Edits::renamed(const std::string& name) const {
  const auto found = names.find(name);
  return found == names.end() ? name : found->second;
}

void Edits::apply_to(Source& source, size_t source_number, Findings& found) const {
  std::map<std::string, int64_t> copies;
  size_t wanted = 0;
  for (const auto& entry : rows) {
    if (entry.first.source != source_number) continue;
    copies[entry.first.digest] = 0;
    ++wanted;
  }
  for (size_t row = 0; wanted > 0 && row < source.table.rows(); ++row) {
    const auto seen = copies.find(digest_of(source, row));
    if (seen == copies.end()) continue;
    const auto edit = rows.find({source_number, seen->first, seen->second++});
    if (edit == rows.end()) continue;
    source.edited[row] = edit->second.label;
    edit->second.by_model ? void(source.by_model.insert(row)) : void(source.by_model.erase(row));
  }
  std::erase_if(source.rows, [&](size_t row) { return source.is_dropped(row); });
  if (source.edited.size() < wanted)
    found.push_back(findings::edits_unmatched({{"count", wanted - source.edited.size()}}).in(source.table.file));
}

}  // namespace fettle
