#include "core/tasks/token_classification/word_cells.h"

#include "core/base/text.h"
#include "core/data/python_literal.h"
#include "core/tables/words/sentences.h"
#include "core/unicode/unicode.h"

namespace fettle::token_classification {
namespace {

constexpr std::string_view ascii_spaces = " \t\n\v\f\r";

/// Thai, Lao, Tibetan, Burmese, Khmer, Chinese and Japanese have no spaces, and Korean joins particles to names.
bool continues_word(char32_t c) {
  if (c < 0x80) return (c >= '0' && c <= '9') || ((c | 0x20U) >= 'a' && (c | 0x20U) <= 'z');
  const bool lacks_spaces = (c >= 0x0E00 && c <= 0x109F) || (c >= 0x1780 && c <= 0x17FF) ||
                            (c >= 0x2E80 && c <= 0xD7AF) || (c >= 0xF900 && c <= 0xFAFF) ||
                            (c >= 0xFF66 && c <= 0xFF9F) || (c >= 0x20000 && c <= 0x3FFFF);
  const bool is_part_of_emoji = c == 0x200D || (c >= 0xFE00 && c <= 0xFE0F);
  return !lacks_spaces && !is_part_of_emoji && unicode::is_word(c);
}

}  // namespace

std::optional<std::vector<std::string>> listed_items(std::string_view cell) {
  cell = trim(cell);
  if (!cell.starts_with('[') || !cell.ends_with(']')) return std::nullopt;
  Json list = parse_json_or_python(cell);
  if (!list.is_array()) return std::nullopt;
  std::vector<std::string> items;
  items.reserve(list.size());
  for (Json& item : list) {
    if (item.is_structured()) return std::nullopt;
    items.push_back(item.is_string() ? std::move(item.get_ref<std::string&>()) : (item.is_null() ? "" : to_text(item)));
  }
  return items;
}

std::optional<std::vector<std::string>> tags_in(std::string_view cell) {
  cell = trim(cell);
  if (auto listed = listed_items(cell)) return listed;
  if (cell.starts_with('[') && cell.ends_with(']')) cell = cell.substr(1, cell.size() - 2);
  if (cell.find_first_of("[]{}") != std::string_view::npos) return std::nullopt;
  const std::string spaced = replace_all(cell, ",", " ");
  std::vector<std::string> tags;
  for (const WordPlace place : places_between_spaces(spaced))
    tags.push_back(spaced.substr(place.begin, place.end - place.begin));
  return tags;
}

bool holds_word_lists(const Table& table, size_t column) {
  constexpr size_t judged = 50;
  size_t filled = 0;
  size_t lists = 0;
  for (size_t row = 0; row < table.rows() && filled < judged; ++row) {
    if (trim(table.cell(row, column)).empty()) continue;
    ++filled;
    lists += listed_items(table.cell(row, column)) ? 1 : 0;
  }
  return 2 * lists > filled;
}

std::string joined(const std::vector<std::string>& words, std::vector<WordPlace>* places) {
  std::string text;
  for (const std::string& given : words) {
    const std::string word = as_one_word(given);
    if (!text.empty() && !word.empty()) text += ' ';
    if (places != nullptr) places->push_back({text.size(), text.size() + word.size()});
    text += word;
  }
  return text;
}

std::vector<WordPlace> places_between_spaces(std::string_view text) {
  std::vector<WordPlace> places;
  for (size_t at = 0; (at = text.find_first_not_of(ascii_spaces, at)) < text.size(); at = places.back().end)
    places.push_back({at, std::min(text.find_first_of(ascii_spaces, at), text.size())});
  return places;
}

std::optional<std::vector<WordPlace>> places_in_text(const std::vector<std::string>& words, std::string_view text) {
  std::vector<WordPlace> places;
  size_t at = 0;
  for (const std::string_view given : words) {
    const WordPlace inner = without_outer_spaces(given, {0, given.size()});
    const std::string_view word = given.substr(inner.begin, inner.end - inner.begin);
    for (size_t next = at; at < text.size() && unicode::is_space(unicode::next(text, next));) at = next;
    if (!text.substr(at).starts_with(word)) return std::nullopt;
    places.push_back({at, at + word.size()});
    at += word.size();
  }
  return places;
}

bool is_inside_word(std::string_view text, size_t place) {
  size_t before = place;
  return place > 0 && place < text.size() && continues_word(unicode::previous(text, before)) &&
         continues_word(unicode::next(text, place));
}

WordPlace without_outer_spaces(std::string_view text, WordPlace place) {
  for (size_t next = place.begin; next < place.end && unicode::is_space(unicode::next(text, next));)
    place.begin = std::min(next, place.end);
  for (size_t last = place.end; last > place.begin && unicode::is_space(unicode::previous(text, last));)
    place.end = std::max(last, place.begin);
  return place;
}

WordPlace widened_to_words(std::string_view text, WordPlace place) {
  while (is_inside_word(text, place.begin)) unicode::previous(text, place.begin);
  while (is_inside_word(text, place.end)) unicode::next(text, place.end);
  return place;
}

}  // namespace fettle::token_classification
