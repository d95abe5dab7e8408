#pragma once

#include "core/base/json.h"

namespace fettle::ui {

/// One row's entities while they are being edited. Places count code points.
class RowSpans {
 public:
  using Range = std::pair<int, int>;

  RowSpans() = default;
  /// `answer` lists objects with `start`, `end` and `label`.
  RowSpans(std::string text, const Json& answer);

  const std::string& text() const { return text_; }
  /// In order, each with the text that it covers.
  const Json& answer() const { return spans_; }
  size_t size() const { return spans_.size(); }
  Range range(size_t span) const { return {spans_[span]["start"], spans_[span]["end"]}; }
  std::string type(size_t span) const { return spans_[span]["label"]; }

  /// Whole words, with no space at either end. Empty if it holds nothing else.
  Range snapped(Range selection) const;
  /// Those that share a character with a range, or that a cursor stands in.
  std::vector<size_t> touched_by(Range touching) const;

  /// In place of those that it touches.
  void mark(Range marked, const std::string& type);
  void remove(Range removed);

 private:
  std::string text_;
  Json spans_ = Json::array();
};

}  // namespace fettle::ui
