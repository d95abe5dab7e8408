#pragma once

#include "core/tables/read_table.h"

/// Files with a word on each line become tables with a row for each sentence. Its words are one text, with a space
/// between two. Each other column becomes a JSON list with an item for each word, unless it tells sentences apart.
namespace fettle {

/// The value of `Table::Roles::task` for such a table.
inline constexpr const char* tagging_task = "token_classification";

/// A space inside a word becomes a no-break space, so that the words of a text can be told apart again.
std::string as_one_word(std::string_view word);
/// Such as `word` or `tokens`.
bool names_words(std::string_view column);

/// Whether `fold_word_rows` would change a table that starts with these rows.
bool has_word_per_row(const Table& table, const ReadOptions& options);
/// False, with nothing changed, unless each row is a word. `starts` says which rows follow an empty line, if the table
/// is CoNLL; for other tables the rows' lines tell that.
bool fold_word_rows(Table& table, const ReadOptions& options, const std::vector<bool>* starts = nullptr);

/// False if the text is not CoNLL.
bool read_conll(Table& table, std::string_view text, const ReadOptions& options);

/// Makes a row of each sentence, where each row is a document in the JSON that spaCy 2 trained on.
void unfold_spacy_paragraphs(Table& table);

}  // namespace fettle
