#pragma once

#include "core/tables/read_table.h"

/// One reader per format. Each fills a table whose `file` is set.
namespace fettle {

inline bool is_zip(std::string_view bytes) { return bytes.starts_with("PK\x03\x04"); }
inline bool is_parquet(std::string_view bytes) {
  return bytes.starts_with("PAR1\x15") || (bytes.starts_with("PAR1") && bytes.ends_with("PAR1"));
}

void read_delimited(Table& table, std::string text, const ReadOptions& options);
bool looks_like_json(std::string_view text, const fs::path& file);
void read_json_table(Table& table, std::string_view text, const ReadOptions& options);
/// Makes a row of each text, where each row of the table is a class with a list of its texts.
void unfold_text_lists(Table& table);
void read_workbook(Table& table, std::string_view bytes, const ReadOptions& options);
/// Appends one file's rows.
void read_parquet(Table& table, std::string_view bytes);
void read_class_folders(Table& table, const ReadOptions& options);

struct ZippedTable {
  std::string name;
  std::string bytes;
  bool is_one_of_several;
};

/// Nothing if the zip file is a workbook or another office document.
std::optional<ZippedTable> unzip_table(Table& table, std::string_view bytes, const ReadOptions& options);

}  // namespace fettle
