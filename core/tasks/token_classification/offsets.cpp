#include "core/tasks/token_classification/offsets.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/tasks/token_classification/word_cells.h"
#include "core/unicode/unicode.h"

namespace fettle::token_classification {
namespace {

bool counts_alike(std::string_view text) {
  return unicode::is_ascii(text) && text.find_first_of("\r\n") == std::string_view::npos;
}

/// For each unit and for the end, the byte at which its character starts.
std::vector<uint32_t> bytes_by_unit(std::string_view text, const Counting& counting) {
  std::vector<uint32_t> bytes;
  bytes.reserve(text.size() + 1);
  for (size_t at = 0; at < text.size();) {
    const size_t start = at;
    const char32_t character = unicode::next(text, at);
    size_t units = counting.unit == Counting::Unit::utf16 && character > 0xFFFF ? 2 : 1;
    if (counting.unit == Counting::Unit::byte) units = at - start;
    if (counting.line_end != Counting::LineEnd::as_given && (character == '\r' || character == '\n')) {
      if (character == '\r' && text.substr(at).starts_with('\n')) ++at;
      units = counting.line_end == Counting::LineEnd::lf ? 1 : 2;
    }
    bytes.insert(bytes.end(), units, static_cast<uint32_t>(start));
  }
  bytes.push_back(static_cast<uint32_t>(text.size()));
  return bytes;
}

std::string without_spaces(std::string_view text) {
  const std::string unescaped = replace_all(replace_all(text, "\\n", ""), "\\r", "");  // As Label Studio writes them.
  std::string kept;
  for (size_t at = 0; at < unescaped.size();) {
    if (const char32_t character = unicode::next(unescaped, at); !unicode::is_space(character))
      unicode::append(kept, character);
  }
  return kept;
}

bool lies_in(std::string_view text, const WrittenSpan& span) {
  return span.start >= 0 && span.start < span.end && span.end <= std::ssize(text);
}

}  // namespace

bool covers_quote(std::string_view text, const WrittenSpan& placed) {
  if (!placed.quote || !lies_in(text, placed)) return false;
  const std::string_view covered = text.substr(placed.start, placed.end - placed.start);
  return covered == *placed.quote || without_spaces(covered) == without_spaces(*placed.quote);
}

PlacedSpans::PlacedSpans(std::string_view text, const std::vector<WrittenSpan>& given, const Counting& counting)
    : spans(given) {
  const std::vector<uint32_t> bytes =
      given.empty() || counts_alike(text) ? std::vector<uint32_t>() : bytes_by_unit(text, counting);
  // False in the middle of a character.
  const auto place = [&](int64_t& offset) {
    if (bytes.empty() || offset <= 0) return true;
    const int64_t last = std::ssize(bytes) - 1;
    const bool is_whole = offset > last || bytes[offset] != bytes[offset - 1];
    offset = offset > last ? std::ssize(text) + offset - last : bytes[offset];
    return is_whole;
  };
  for (WrittenSpan& span : spans) {
    const bool starts_whole = place(span.start);
    const bool ends_whole = place(span.end);
    const bool is_quoted = covers_quote(text, span);
    misquoted += span.quote && !is_quoted ? 1 : 0;
    if (!lies_in(text, span)) continue;
    const WordPlace whole{static_cast<size_t>(span.start), static_cast<size_t>(span.end)};
    const WordPlace inner = without_outer_spaces(text, whole);
    fit += is_quoted ? 4 : 0;
    fit += starts_whole && inner.begin == whole.begin && !is_inside_word(text, whole.begin) ? 1 : 0;
    fit += ends_whole && inner.end == whole.end && !is_inside_word(text, whole.end) ? 1 : 0;
  }
}

bool PlacedSpans::covers_alike(const PlacedSpans& other) const {
  return std::ranges::equal(spans, other.spans, [](const WrittenSpan& a, const WrittenSpan& b) {
    return a.start == b.start && a.end == b.end;
  });
}

PlacedSpans placed_by_quotes(std::string_view text, const std::vector<WrittenSpan>& given, const Counting& usual) {
  PlacedSpans placed(text, given, usual);
  for (size_t i = 0; i < countings.size() && placed.misquoted > 0; ++i) {
    if (PlacedSpans other(text, given, countings[i]); other.misquoted == 0) return other;
  }
  return placed;
}

void CountingVote::add(std::string_view text, const std::vector<WrittenSpan>& given, size_t row) {
  if (given.empty() || counts_alike(text)) return;
  std::vector<PlacedSpans> placed;
  for (size_t i = 0; i < countings.size(); ++i) {
    fits_[i] += placed.emplace_back(text, given, countings[i]).fit;
    for (size_t j = 0; j < i; ++j) {
      if (!differs_in_[j][i] && !placed[i].covers_alike(placed[j])) differs_in_[j][i] = row;
    }
  }
}

size_t CountingVote::best() const { return std::ranges::max_element(fits_) - fits_.begin(); }

std::optional<std::pair<const Counting*, size_t>> CountingVote::rival() const {
  const size_t first = best();
  for (size_t other = first + 1; other < countings.size(); ++other) {
    // In a script without spaces any counting fits, and hardly a tool has these two.
    const bool is_rare =
        countings[other].unit == Counting::Unit::byte || countings[other].line_end == Counting::LineEnd::crlf;
    const std::optional<size_t> row = differs_in_[first][other];
    if (fits_[other] == fits_[first] && row && !is_rare) return std::pair(&countings[other], *row);
  }
  return std::nullopt;
}

}  // namespace fettle::token_classification
