#pragma once

#include "core/tables/read_table.h"

namespace fettle {

/// If a known tool exported the table, makes it a plain one with roles, and names the tool in its reading.
void adapt_export(Table& table, const ReadOptions& options);

/// Whether `adapt_export` or `fold_word_rows` would change a table that starts with these rows.
bool is_export(const Table& table, const ReadOptions& options);

/// Reads lines of text that are no table, as fastText and CoNLL have them. False for any other text.
bool read_text_export(Table& table, std::string_view text, const ReadOptions& options);

/// Whether these are the first cells of a survey's export, whose headings look like data.
bool is_export_header(const std::vector<std::string>& cells);

}  // namespace fettle
