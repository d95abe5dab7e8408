#include "core/tables/read_table.h"

#include <zlib.h>

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/tables/beir.h"
#include "core/tables/decoding.h"
#include "core/tables/documents.h"
#include "core/tables/exports/registry.h"
#include "core/tables/findings.h"
#include "core/tables/formats.h"
#include "core/tables/words/sentences.h"

namespace fettle {
namespace {

constexpr size_t start_bytes = 256 << 10;

/// Stops once it has `enough` bytes.
std::string gunzip(std::string_view bytes, const fs::path& file, size_t enough) {
  z_stream stream{};
  constexpr int with_gzip_header = 16 + MAX_WBITS;
  inflateInit2(&stream, with_gzip_header);
  const std::unique_ptr<z_stream, decltype(&inflateEnd)> opened(&stream, inflateEnd);
  stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(bytes.data()));
  stream.avail_in = static_cast<uInt>(bytes.size());
  std::string text;
  for (std::string piece(1 << 18, '\0'); text.size() < enough;) {
    stream.next_out = reinterpret_cast<Bytef*>(piece.data());
    stream.avail_out = static_cast<uInt>(piece.size());
    const int status = inflate(&stream, Z_NO_FLUSH);
    text.append(piece, 0, piece.size() - stream.avail_out);
    if (status == Z_STREAM_END) {
      if (stream.avail_in == 0 || *stream.next_in != 0x1F) break;
      inflateReset(&stream);  // Gzip files may be joined end to end.
    } else if (status != Z_OK) {
      fail(findings::table_damaged(
               {{"format", "gzip"}, {"detail", stream.msg != nullptr ? stream.msg : TR("it ends early")}})
               .in(file));
    }
  }
  if (text.size() > max_table_bytes) fail(findings::table_too_large().in(file));
  return text;
}

bool is_gzip(std::string_view bytes) { return bytes.starts_with("\x1F\x8B"); }

std::string bytes_to_read(Table& table, const ReadOptions& options) {
  if (options.start_only) {
    const MappedFile file(table.file);
    const std::string_view bytes = file.bytes();
    table.is_start_only = bytes.size() > 16 * start_bytes && !is_zip(bytes) && !is_parquet(bytes);
    if (table.is_start_only)
      return is_gzip(bytes) ? gunzip(bytes, table.file, start_bytes) : std::string(bytes.substr(0, start_bytes));
  }
  std::string bytes = read_file(table.file, max_table_bytes);
  return is_gzip(bytes) ? gunzip(bytes, table.file, max_table_bytes + 1) : std::move(bytes);
}

/// Removes the Markdown fence around a table that was copied from a chat or a web page. Lines keep their numbers.
void remove_fence(std::string& text) {
  constexpr std::string_view fence = "```";
  constexpr std::string_view blanks = " \t\r\n";
  const size_t start = text.find_first_not_of(blanks);
  if (start == std::string::npos || text.compare(start, fence.size(), fence) != 0) return;
  const std::string_view rest = std::string_view(text).substr(start + fence.size());
  const std::string_view language = rest.substr(0, rest.find_first_of("\r\n"));
  if (trim(language).find_first_of("` \t,;|") != std::string_view::npos) return;  // A first cell that holds code.
  text.erase(start, fence.size() + language.size());
  const size_t last_line = text.find_last_of("\r\n", text.find_last_not_of(blanks));
  if (last_line != std::string::npos && trim(std::string_view(text).substr(last_line)) == fence)
    text.resize(last_line + 1);
}

/// `name` is the file's own, or the one that it has in a zip file.
void read_bytes(Table& table, std::string bytes, const fs::path& name, const ReadOptions& options) {
  if (is_zip(bytes)) return read_workbook(table, bytes, options);
  if (is_parquet(bytes)) return read_parquet(table, bytes);
  Decoded decoded = decode_text(std::move(bytes), table.file, options.encoding, table.findings);
  if (table.is_start_only) decoded.text.resize(decoded.text.rfind('\n') + 1);
  const bool is_plain = options.plain_text && !names_a_table(name);
  if (!is_plain) remove_fence(decoded.text);
  if (is_plain) {
    read_text_document(table, decoded.text);
  } else if (options.separator.empty() && looks_like_json(decoded.text, name)) {
    read_json_table(table, decoded.text, options);
    if (options.verbatim != true) unfold_text_lists(table);
    if (options.verbatim != true) unfold_spacy_paragraphs(table);
  } else if (!read_text_export(table, decoded.text, options)) {
    read_delimited(table, std::move(decoded.text), options);
  }
  table.reading["encoding"] = decoded.encoding;
}

void read_single_file(Table& table, ReadOptions options) {
  std::string bytes = bytes_to_read(table, options);
  std::optional<ZippedTable> zipped = is_zip(bytes) ? unzip_table(table, bytes, options) : std::nullopt;
  if (!zipped) return read_bytes(table, std::move(bytes), table.file, options);
  bytes = is_gzip(zipped->bytes) ? gunzip(zipped->bytes, table.file, max_table_bytes + 1) : std::move(zipped->bytes);
  if (zipped->is_one_of_several) options.sheet.clear();
  read_bytes(table, std::move(bytes), zipped->name, options);
  table.reading[zipped->is_one_of_several ? "sheet" : "unzipped"] = zipped->name;
}

/// False for a folder, which no tool has exported.
bool read_file_or_folder(Table& table, const ReadOptions& options) {
  if (is_beir(table.file)) {
    read_beir(table, options);
    return false;
  }
  std::error_code ignored;
  const bool is_folder = fs::is_directory(table.file, ignored);
  if (!is_folder) {
    read_single_file(table, options);
    fold_word_rows(table, options);
  } else if (!options.plain_text || !read_text_documents(table, options)) {
    read_class_folders(table, options);
  }
  return !is_folder;
}

}  // namespace

Table read_table_as_stored(const fs::path& file, const ReadOptions& options, bool with_types) {
  Table table;
  table.file = file;
  if (with_types) table.typed = std::make_shared<Table>(table.without_rows());
  read_file_or_folder(table, options);
  if (table.typed && table.typed->rows() != table.rows()) table.typed.reset();
  return table;
}

Table read_parquet_parts(const fs::path& name, const std::vector<fs::path>& parts, const ReadOptions& options) {
  Table table;
  table.file = name;
  for (const fs::path& part : parts) read_parquet(table, MappedFile(part).bytes());
  fold_word_rows(table, options);
  adapt_export(table, options);
  if (table.rows() == 0) fail(findings::table_empty().in(name));
  return table;
}

Table read_table(const fs::path& file, const ReadOptions& options) {
  Table table;
  table.file = file;
  if (read_file_or_folder(table, options)) adapt_export(table, options);
  if (table.rows() == 0) fail(findings::table_empty().in(file));
  return table;
}

}  // namespace fettle
