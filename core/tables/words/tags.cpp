#include "core/tables/words/tags.h"

#include <cctype>

#include "core/base/text.h"

namespace fettle {

bool is_outside_tag(std::string_view tag) {
  return tag.empty() || tag == "O" || tag == "o" || tag == "0" || tag == "_" || tag == "-";
}

std::optional<Tag::Mark> bare_mark(std::string_view tag) {
  switch (tag.size() == 1 ? std::toupper(static_cast<unsigned char>(tag[0])) : 0) {
    case 'B': return Tag::Mark::begin;
    case 'I':
    case 'M': return Tag::Mark::inside;
    case 'E':
    case 'L': return Tag::Mark::end;
    case 'S':
    case 'U': return Tag::Mark::single;
    default: return std::nullopt;
  }
}

std::optional<Tag> marked_tag(std::string_view tag) {
  if (tag.size() < 3) return std::nullopt;
  const auto joins = [](char c) { return c == '-' || c == '_'; };
  if (const auto mark = joins(tag[1]) ? bare_mark(tag.substr(0, 1)) : std::nullopt)
    return Tag{*mark, trim(tag.substr(2))};
  const size_t last = tag.size() - 1;
  if (const auto mark = joins(tag[last - 1]) ? bare_mark(tag.substr(last)) : std::nullopt)
    return Tag{*mark, trim(tag.substr(0, last - 1))};
  return std::nullopt;
}

void TagSurvey::add(std::string_view tag, size_t times) {
  all_ += times;
  if (parse_integer(tag)) numbers_ += times;
  if (is_outside_tag(tag)) {
    outside_ += times;
    letter_o_ += tag == "O" || tag == "o" ? times : 0;
    empty_ += tag.empty() ? times : 0;
    return;
  }
  const std::optional<Tag> marked = marked_tag(tag);
  const std::optional<Tag::Mark> mark = marked ? marked->mark : bare_mark(tag);
  if (!mark) return;
  (marked ? marked_ : marks_) += times;
  if (marked && (marked->type == "NP" || marked->type == "VP" || marked->type == "PP")) phrases_ += times;
  begins_ = begins_ || mark == Tag::Mark::begin;
  goes_on_ = goes_on_ || mark == Tag::Mark::inside;
}

TagStyle TagSurvey::style() const {
  const size_t inside = all_ - outside_;
  if (numbers_ > 0 && numbers_ + empty_ == all_) return TagStyle::numbered;
  if (2 * marked_ >= inside && marked_ > 0) return TagStyle::marked;
  if (10 * marks_ >= 9 * inside && (begins_ || goes_on_)) return TagStyle::marks;
  return 10 * outside_ >= 3 * all_ ? TagStyle::types : TagStyle::plain;
}

bool TagSurvey::marks_entities() const {
  // Blood groups have a B and an O.
  if (style() == TagStyle::marks) return begins_ && goes_on_ && letter_o_ + empty_ > 0;
  return style() == TagStyle::marked && (letter_o_ > 0 || (begins_ && goes_on_ && outside_ > 0));
}

}  // namespace fettle
