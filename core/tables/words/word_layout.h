#pragma once

#include "core/tables/read_table.h"

namespace fettle {

/// What the columns are for, in a table with a word in each row.
struct WordLayout {
  /// Nothing for any other table. It goes by the first rows. See `fold_word_rows` for `starts`.
  static std::optional<WordLayout> of(const Table& table, const ReadOptions& options, const std::vector<bool>* starts);

  /// Whether each row is the first of its sentence, as far as the file says.
  std::vector<bool> sentence_starts(const Table& table, const std::vector<bool>* starts, size_t rows) const;

  size_t words = 0;
  std::optional<size_t> tags = {};     ///< The likeliest.
  std::optional<size_t> counter = {};  ///< Numbers the words of each sentence.
  std::vector<size_t> groups = {};     ///< Name a word's sentence or document, in each row or only in the first.
};

}  // namespace fettle
