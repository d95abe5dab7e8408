#include "core/tokenizer/token_marker.h"

#include <utility>

#include "core/base/text.h"

namespace fettle::tokenizing {

void TokenMarker::mark(const AddedTokens::Piece& piece, MarkedIds& tokens) {
  // An added token may swallow the blanks around it, which does not make it a part of what they belong to.
  const std::string_view own = piece.id >= 0 && !trim(piece.text).empty() ? trim(piece.text) : piece.text;
  const auto begin = static_cast<size_t>(own.data() - text_.data());
  while (!ranges_.empty() && ranges_.front().end <= std::max(begin, ranges_.front().begin))
    ranges_ = ranges_.subspan(1);
  if (piece.id >= 0)
    return tokens.marked.push_back(!ranges_.empty() && ranges_.front().begin < begin + own.size() ? 1 : 0);

  const std::vector<ByteRange> ranges = widths_of_ranges({begin, begin + own.size()});
  auto range = ranges.begin();
  for (size_t at = 0; tokens.marked.size() < tokens.ids.size();) {
    while (range != ranges.end() && range->end <= at) ++range;
    at += spellings_.width({&tokens.ids[tokens.marked.size()], 1});
    tokens.marked.push_back(range != ranges.end() && range->begin < at ? 1 : 0);
  }
}

std::vector<ByteRange> TokenMarker::widths_of_ranges(ByteRange stretch) const {
  const auto width_of = [&](size_t begin, size_t end) {
    return spellings_.width(tokenize_(text_.substr(begin, end - begin)));
  };
  // Each edge is measured from the one before the last, so that the work is linear and a prepended space cancels out.
  size_t before_last = stretch.begin;
  size_t last = stretch.begin;
  size_t width = 0;
  const auto measure = [&](size_t edge) {
    if (edge >= stretch.end) return SIZE_MAX;
    if (edge <= last) return width;
    width += width_of(before_last, edge) - width_of(before_last, last);
    before_last = std::exchange(last, edge);
    return width;
  };
  std::vector<ByteRange> widths;
  for (const ByteRange& range : ranges_) {
    if (range.begin >= stretch.end) break;
    if (range.begin < range.end) widths.push_back({measure(range.begin), measure(range.end)});
  }
  return widths;
}

}  // namespace fettle::tokenizing
