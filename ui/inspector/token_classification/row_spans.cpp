#include "ui/inspector/token_classification/row_spans.h"

#include <algorithm>

#include "core/tasks/token_classification/outputs/spans.h"
#include "core/tasks/token_classification/word_cells.h"

namespace fettle::ui {

RowSpans::RowSpans(std::string text, const Json& answer)
    : text_(std::move(text)), spans_(token_classification::with_quotes(answer, text_)) {}

RowSpans::Range RowSpans::snapped(Range selection) const {
  using namespace token_classification;
  const CodePoints points(text_);
  const WordPlace inner =
      without_outer_spaces(text_, {points.byte_of(selection.first), points.byte_of(selection.second)});
  if (inner.begin == inner.end) return {selection.first, selection.first};
  const WordPlace whole = widened_to_words(text_, inner);
  return {points.point_of(whole.begin), points.point_of(whole.end)};
}

std::vector<size_t> RowSpans::touched_by(Range touching) const {
  std::vector<size_t> touched;
  for (size_t span = 0; span < size(); ++span) {
    const Range own = range(span);
    if (own.first < std::max(touching.second, touching.first + 1) && touching.first < own.second)
      touched.push_back(span);
  }
  return touched;
}

void RowSpans::mark(Range marked, const std::string& type) {
  remove(marked);
  spans_.push_back({{"start", marked.first}, {"end", marked.second}, {"label", type}});
  spans_ = token_classification::with_quotes(spans_, text_);
}

void RowSpans::remove(Range removed) {
  const std::vector<size_t> touched = touched_by(removed);
  for (size_t i = touched.size(); i-- > 0;) spans_.erase(touched[i]);
}

}  // namespace fettle::ui
