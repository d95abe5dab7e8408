#pragma once

#include <array>

#include "core/tables/words/written_spans.h"

/// Tools count a text in different units, and may have seen it with other line ends.
namespace fettle::token_classification {

struct Counting {
  enum class Unit { code_point, utf16, byte };
  enum class LineEnd { as_given, lf, crlf };

  const char* name;  ///< As `data.offsets` has it.
  Unit unit;
  LineEnd line_end;
};

/// The likeliest first.
inline constexpr std::array<Counting, 6> countings = {
    {{"code_points", Counting::Unit::code_point, Counting::LineEnd::as_given},
     {"utf16", Counting::Unit::utf16, Counting::LineEnd::as_given},
     {"code_points_lf", Counting::Unit::code_point, Counting::LineEnd::lf},
     {"utf16_lf", Counting::Unit::utf16, Counting::LineEnd::lf},
     {"utf8", Counting::Unit::byte, Counting::LineEnd::as_given},
     {"code_points_crlf", Counting::Unit::code_point, Counting::LineEnd::crlf}}};

/// Spans in the bytes of their text. One that lies outside it still does.
struct PlacedSpans {
  PlacedSpans(std::string_view text, const std::vector<WrittenSpan>& given, const Counting& counting);

  bool covers_alike(const PlacedSpans& other) const;

  std::vector<WrittenSpan> spans;
  size_t fit = 0;        ///< Grows with each quote that is covered, and each end at the edge of a word.
  size_t misquoted = 0;  ///< How many do not cover their quote.
};

/// Spaces and line ends do not count, since tools write those in their own ways.
bool covers_quote(std::string_view text, const WrittenSpan& placed);
/// By `usual`, unless only another counting makes the spans cover their quotes.
PlacedSpans placed_by_quotes(std::string_view text, const std::vector<WrittenSpan>& given, const Counting& usual);

/// Finds the counting that fits a file's rows best.
class CountingVote {
 public:
  void add(std::string_view text, const std::vector<WrittenSpan>& given, size_t row);

  const Counting& winner() const { return countings[best()]; }
  /// One that fits as well and covers other text, with the first row where it does.
  std::optional<std::pair<const Counting*, size_t>> rival() const;

 private:
  size_t best() const;

  std::array<size_t, countings.size()> fits_ = {};
  std::array<std::array<std::optional<size_t>, countings.size()>, countings.size()> differs_in_ = {};
};

}  // namespace fettle::token_classification
