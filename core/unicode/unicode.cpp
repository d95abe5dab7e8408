#include "core/unicode/unicode.h"

#include <unicode/brkiter.h>
#include <unicode/casemap.h>
#include <unicode/normalizer2.h>
#include <unicode/regex.h>
#include <unicode/uchar.h>
#include <unicode/uniset.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <array>
#include <stdexcept>

namespace fettle::unicode {
namespace {

void check(UErrorCode status) {
  if (U_FAILURE(status) != 0) throw std::invalid_argument(u_errorName(status));
}

UChar32 code(char32_t character) { return static_cast<UChar32>(character); }

bool in_categories(char32_t character, uint32_t mask) { return (U_GET_GC_MASK(code(character)) & mask) != 0; }

/// A set in ICU's pattern language, frozen so that threads can share it.
icu::UnicodeSet set_of(const char* pattern) {
  UErrorCode status = U_ZERO_ERROR;
  icu::UnicodeSet set(icu::UnicodeString(pattern), status);
  check(status);
  set.freeze();
  return set;
}

icu::StringPiece piece(std::string_view text) { return {text.data(), static_cast<int32_t>(text.size())}; }

icu::LocalUTextPointer open_text(std::string_view text, UErrorCode& status) {
  return icu::LocalUTextPointer(utext_openUTF8(nullptr, text.data(), static_cast<int64_t>(text.size()), &status));
}

/// `tokenizers` leaves younger characters alone.
const icu::UnicodeSet& normalizable() {
  static const icu::UnicodeSet known = set_of("[:Age=9.0:]");
  return known;
}

bool composes(Form form) { return form == Form::nfc || form == Form::nfkc; }

const icu::Normalizer2& normalizer_for(Form form) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* all =
      icu::Normalizer2::getInstance(nullptr, form == Form::nfkc || form == Form::nfkd ? "nfkc" : "nfc",
                                    composes(form) ? UNORM2_COMPOSE : UNORM2_DECOMPOSE, status);
  check(status);
  return *all;
}

/// In canonical order.
std::vector<Replacement> decomposed(std::string_view text, const icu::Normalizer2& normalizer) {
  std::vector<Replacement> parts;
  icu::UnicodeString own;
  for (size_t at = 0; at < text.size();) {
    const UChar32 character = code(next(text, at));
    if (normalizer.getDecomposition(character, own) == 0) own = character;
    for (int32_t i = 0; i < own.length(); i = own.moveIndex32(i, 1))
      parts.push_back({static_cast<char32_t>(own.char32At(i)), i == 0 ? 1 : 0});
  }
  const auto class_of = [&](const Replacement& part) { return normalizer.getCombiningClass(code(part.character)); };
  for (auto first = parts.begin(); first != parts.end();) {
    const auto last =
        std::find_if(first + 1, parts.end(), [&](const Replacement& part) { return class_of(part) == 0; });
    if (last - first > 1) std::ranges::stable_sort(first, last, {}, class_of);
    first = last;
  }
  return parts;
}

std::vector<Replacement> composed(const std::vector<Replacement>& parts, const icu::Normalizer2& normalizer) {
  std::vector<Replacement> whole;
  size_t starter = SIZE_MAX;
  for (const Replacement& part : parts) {
    const uint8_t own_class = normalizer.getCombiningClass(code(part.character));
    const bool reaches_starter =
        starter != SIZE_MAX &&
        (starter + 1 == whole.size() || normalizer.getCombiningClass(code(whole.back().character)) < own_class);
    const UChar32 pair =
        reaches_starter ? normalizer.composePair(code(whole[starter].character), code(part.character)) : -1;
    if (pair >= 0) {
      whole[starter] = {static_cast<char32_t>(pair), whole[starter].replaces + part.replaces};
      continue;
    }
    if (own_class == 0) starter = whole.size();
    whole.push_back(part);
  }
  return whole;
}

}  // namespace

char32_t next(std::string_view text, size_t& at) {
  UChar32 character = 0;
  const auto* bytes = reinterpret_cast<const uint8_t*>(text.data());
  U8_NEXT_OR_FFFD(bytes, at, text.size(), character);
  return character;
}

char32_t previous(std::string_view text, size_t& at) {
  do {
    --at;
  } while (at > 0 && U8_IS_TRAIL(text[at]));
  size_t start = at;
  return next(text, start);
}

void append(std::string& text, char32_t character) {
  std::array<char, U8_MAX_LENGTH> bytes{};
  size_t size = 0;
  U8_APPEND_UNSAFE(bytes, size, character);
  text.append(bytes.data(), size);
}

size_t length(std::string_view text) {
  size_t count = 0;
  for (size_t at = 0; at < text.size(); ++count) next(text, at);
  return count;
}

bool is_ascii(std::string_view text) {
  return std::all_of(text.begin(), text.end(), [](char c) { return static_cast<uint8_t>(c) < 0x80; });
}

bool is_space(char32_t character) {
  if (character < 0x80) return character == ' ' || (character >= '\t' && character <= '\r');
  return u_isUWhiteSpace(code(character)) != 0;
}

bool is_word(char32_t character) {
  static const icu::UnicodeSet set = set_of("[[:Alphabetic:][:M:][:Nd:][:Pc:][:Join_Control:]]");
  return set.contains(code(character)) != 0;
}

bool is_numeric(char32_t character) { return in_categories(character, U_GC_N_MASK); }

bool is_mark(char32_t character) {
  static const icu::UnicodeSet set = set_of(R"([[[:M:]&[:Age=9.0:]-[\U000111C9]][\u1CF2\u1CF3]])");
  return set.contains(code(character)) != 0;
}

// The listed characters are those whose category has changed since Unicode 8.
bool is_punctuation(char32_t character) {
  static const icu::UnicodeSet set =
      set_of(R"([[[:P:]&[:Age=8.0:]][\u0021-\u002F\u003A-\u0040\u005B-\u0060\u007B-\u007E\u166D\U000111C9]])");
  return set.contains(code(character)) != 0;
}

bool is_control(char32_t character) {
  static const icu::UnicodeSet set = set_of(R"([[[:Cc:][:Cf:][:Co:]]&[:Age=8.0:]-[\u0009\u000A\u000D]])");
  return set.contains(code(character)) != 0;
}

bool is_nonspacing_mark(char32_t character) {
  static const icu::UnicodeSet set =
      set_of(R"([[[:Mn:]&[:Age=8.0:]-[\u1885\u1886\uA9BD\U000111C9]][\u1734\U0001171E]])");
  return set.contains(code(character)) != 0;
}

bool is_chinese(char32_t character) {
  static const icu::UnicodeSet set =
      set_of(R"([\u3400-\u4DBF\u4E00-\u9FFF\uF900-\uFAFF\U00020000-\U0002A6DF\U0002A700-\U0002B81F)"
             R"(\U0002B920-\U0002CEAF\U0002F800-\U0002FA1F])");
  return set.contains(code(character)) != 0;
}

bool is_unspaced(char32_t character) {
  static const icu::UnicodeSet set = set_of(R"([[:Han:][:Hiragana:][:Katakana:][:LineBreak=SA:]])");
  return set.contains(code(character)) != 0;
}

std::string normalize(std::string_view text, Form form) {
  if (is_ascii(text)) return std::string(text);
  UErrorCode status = U_ZERO_ERROR;
  std::string result;
  icu::StringByteSink<std::string> sink(&result);
  icu::FilteredNormalizer2(normalizer_for(form), normalizable()).normalizeUTF8(0, piece(text), sink, nullptr, status);
  check(status);
  return result;
}

std::vector<Replacement> normalize_by_character(std::string_view text, Form form) {
  const icu::FilteredNormalizer2 normalizer(normalizer_for(form), normalizable());
  const std::vector<Replacement> parts = decomposed(text, normalizer);
  return composes(form) ? composed(parts, normalizer) : parts;
}

std::string lower(std::string_view text) {
  constexpr char32_t dotted_capital_i = 0x130;  // The one character whose lower case is two.
  std::string result;
  result.reserve(text.size());
  for (size_t at = 0; at < text.size();) {
    const char32_t character = next(text, at);
    if (character == dotted_capital_i) {
      result += "i\u0307";
    } else {
      append(result, u_tolower(code(character)));
    }
  }
  return result;
}

std::string in_case(std::string_view text, Case wanted) {
  UErrorCode status = U_ZERO_ERROR;
  std::string result;
  icu::StringByteSink<std::string> sink(&result);
  if (wanted == Case::upper) icu::CaseMap::utf8ToUpper("", 0, piece(text), sink, nullptr, status);
  if (wanted == Case::lower) icu::CaseMap::utf8ToLower("", 0, piece(text), sink, nullptr, status);
  check(status);
  return result;
}

bool is_printable(char32_t character) {
  return character == ' ' || !in_categories(character, U_GC_C_MASK | U_GC_Z_MASK);
}

void for_each_grapheme(std::string_view text, const std::function<void(std::string_view)>& visit) {
  UErrorCode status = U_ZERO_ERROR;
  thread_local const std::unique_ptr<icu::BreakIterator> breaks(
      icu::BreakIterator::createCharacterInstance(icu::Locale::getRoot(), status));
  const icu::LocalUTextPointer opened = open_text(text, status);
  check(status);
  breaks->setText(opened.getAlias(), status);
  for (int32_t begin = 0, end = 0; (end = breaks->next()) != icu::BreakIterator::DONE; begin = end) {
    visit(text.substr(begin, end - begin));
  }
}

struct Pattern::Compiled {
  std::unique_ptr<icu::RegexPattern> pattern;
};

Pattern::Pattern(std::string_view pattern, bool literal) {
  UErrorCode status = U_ZERO_ERROR;
  auto compiled = std::make_shared<Compiled>();
  compiled->pattern.reset(
      icu::RegexPattern::compile(icu::UnicodeString::fromUTF8(piece(pattern)), literal ? UREGEX_LITERAL : 0, status));
  check(status);
  compiled_ = std::move(compiled);
}

std::vector<Span> Pattern::find_all(std::string_view text) const {
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUTextPointer opened = open_text(text, status);
  const std::unique_ptr<icu::RegexMatcher> matcher(compiled_->pattern->matcher(status));
  check(status);
  matcher->setStackLimit(0, status);  // A run of a million spaces needs more than the default.
  matcher->reset(opened.getAlias());
  std::vector<Span> spans;
  while (matcher->find(status) != 0) {
    spans.push_back({static_cast<size_t>(matcher->start64(status)), static_cast<size_t>(matcher->end64(status))});
  }
  check(status);
  return spans;
}

}  // namespace fettle::unicode
