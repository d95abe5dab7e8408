#pragma once

#include <optional>

#include "core/tables/table.h"

/// Cells that hold words, or a tag for each word, and the edges of words in a text. Places here count bytes.
namespace fettle::token_classification {

struct WordPlace {
  size_t begin;
  size_t end;
};

/// The items of a list as JSON, Python or NumPy writes it. Nothing for any other cell, or if an item is a list itself.
std::optional<std::vector<std::string>> listed_items(std::string_view cell);
/// A list, or tags with spaces or commas between them.
std::optional<std::vector<std::string>> tags_in(std::string_view cell);
/// Judged from its first cells.
bool holds_word_lists(const Table& table, size_t column);

/// With a space between two. A word of nothing but spaces is left out, and has an empty place.
std::string joined(const std::vector<std::string>& words, std::vector<WordPlace>* places = nullptr);
/// What lies between ASCII's spaces.
std::vector<WordPlace> places_between_spaces(std::string_view text);
/// Nothing unless the text has the words in this order, with only spaces between them.
std::optional<std::vector<WordPlace>> places_in_text(const std::vector<std::string>& words, std::string_view text);

/// Whether there are letters or digits on both sides, in a script that has spaces between its words.
bool is_inside_word(std::string_view text, size_t place);
/// Without the spaces at its ends.
WordPlace without_outer_spaces(std::string_view text, WordPlace place);
/// So that it neither starts nor ends inside a word.
WordPlace widened_to_words(std::string_view text, WordPlace place);

}  // namespace fettle::token_classification
