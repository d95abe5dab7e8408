#include "core/tables/documents.h"

#include <algorithm>

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/tables/decoding.h"
#include "core/tables/findings.h"
#include "core/tables/parts.h"

namespace fettle {
namespace {

constexpr const char* plain_text_format = "plain text";

/// Small enough for a held-out tenth to have a few, and else long, since no example spans two passages.
size_t passage_bytes(uint64_t all_bytes) { return std::clamp<uint64_t>(all_bytes / 30, 1000, 64 << 10); }

/// After a paragraph if one ends in the second half, else after a line, else before a word or a character.
size_t end_of_passage(std::string_view text, size_t most) {
  if (text.size() <= most + most / 4) return text.size();
  for (const std::string_view gap : {"\n\n", "\n", " "}) {
    const size_t at = text.substr(most / 2, most / 2).rfind(gap);
    if (at != std::string_view::npos) return most / 2 + at + (gap == " " ? 0 : gap.size());
  }
  while (most < text.size() && (static_cast<unsigned char>(text[most]) & 0xC0U) == 0x80) ++most;
  return most;
}

void add_passages(Table& table, std::string_view whole, const std::string& name, size_t most, bool has_lines) {
  const std::string mended = with_line_feeds(whole);
  std::string_view text = mended;
  for (int64_t line = 1; !trim(text).empty();) {
    // A run of blanks is no passage of its own.
    const size_t blanks = text.find_first_not_of(" \t\n");
    size_t end = blanks + end_of_passage(text.substr(blanks), most);
    if (trim(text.substr(end)).empty()) end = text.size();
    const std::string passage(text.substr(0, end));
    table.add_row({passage, name}, has_lines ? line : static_cast<int64_t>(table.rows()) + 1);
    line += std::ranges::count(passage, '\n');
    text.remove_prefix(end);
  }
}

/// Almost any bytes can be decoded somehow, but no text is full of control characters.
bool is_binary(std::string_view text) {
  const auto is_control = [](char c) { return (c & 0xE0) == 0 && (c < '\t' || c > '\r') && c != '\x1B'; };
  return 100 * static_cast<size_t>(std::ranges::count_if(text, is_control)) > text.size();
}

void lay_out_documents(Table& table) {
  table.columns = {"text", "file"};
  table.has_header = true;
  table.roles.text = 0;
  table.roles.bookkeeping = {1};
  table.reading = {{"format", plain_text_format}};
}

/// In order, and relative to the folder.
std::vector<fs::path> files_below(const fs::path& folder) {
  std::vector<fs::path> files;
  std::error_code error;
  for (fs::recursive_directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
    if (std::error_code absent; is_litter(entry->path().filename())) {
      entry.disable_recursion_pending();
    } else if (entry->is_regular_file(absent)) {
      files.push_back(entry->path().lexically_relative(folder));
    }
  }
  if (error) fail(findings::file_unreadable({{"path", folder.string()}, {"reason", error.message()}}));
  std::sort(files.begin(), files.end());
  return files;
}

}  // namespace

bool names_a_table(fs::path name) {
  if (ascii_lower(name.extension().string()) == ".gz") name.replace_extension();
  return has_table_extension(name);
}

void read_text_document(Table& table, std::string_view text) {
  lay_out_documents(table);
  add_passages(table, text, table.file.filename(), passage_bytes(text.size()), true);
}

bool read_text_documents(Table& table, const ReadOptions& options) {
  std::vector<std::pair<std::string, std::string>> texts;
  std::vector<std::string> others;
  uint64_t bytes = 0;
  bool has_tables = false;
  for (const fs::path& name : files_below(table.file)) {
    Findings notes;
    has_tables = has_tables || has_table_extension(name);
    std::string text;
    const auto read = [&] { text = read_text(table.file / name, options.encoding, notes); };
    if (has_table_extension(name) || !collect(notes, read) || is_binary(text)) {
      others.push_back(name);
      continue;
    }
    if (table.findings.empty()) table.findings = notes;
    bytes += text.size();
    texts.emplace_back(name, std::move(text));
    if (bytes > max_table_bytes) fail(findings::table_too_large().in(table.file));
  }
  // A dataset's folder has its tables, and only a read-me beside them.
  if (has_tables && std::ranges::all_of(texts, [](const auto& text) { return is_note(text.first); })) return false;
  lay_out_documents(table);
  for (auto& [name, text] : texts) add_passages(table, std::exchange(text, {}), name, passage_bytes(bytes), false);
  if (!others.empty()) {
    table.findings.push_back(
        findings::files_not_text({{"count", others.size()}, {"names", first_names(others)}}).in(table.file));
  }
  return true;
}

bool document_goes_on(const Table& table, size_t row) {
  return table.reading.value("format", "") == plain_text_format && row + 1 < table.rows() &&
         table.cell(row + 1, 1) == table.cell(row, 1);
}

}  // namespace fettle
