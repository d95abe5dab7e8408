#pragma once

#include "core/tables/read_table.h"

/// Plain text, which has no rows of its own. Each file is a document. A long one is divided into passages with nothing
/// lost, so that there are rows to hold out.
namespace fettle {

/// Whether a file with this name holds a table, or else plain text.
bool names_a_table(fs::path name);

/// Fills a table with the columns `text` and `file`, from one file's text.
void read_text_document(Table& table, std::string_view text);
/// The same from all text files in a folder and below it. False if it has none.
bool read_text_documents(Table& table, const ReadOptions& options);

/// Whether the next row is a further passage of the same file.
bool document_goes_on(const Table& table, size_t row);

}  // namespace fettle
