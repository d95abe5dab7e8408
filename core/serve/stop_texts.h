#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace fettle::serving {

/// Ends an answer before the first of some texts, which may span its pieces.
class StopTexts {
 public:
  /// None may be empty.
  explicit StopTexts(std::vector<std::string> stops) : stops_(std::move(stops)) {}

  /// The text that is now certain to be part of the answer.
  std::string push(std::string_view piece) {
    if (is_met_) return "";
    held_ += piece;
    size_t end = std::string::npos;
    for (const std::string& stop : stops_) end = std::min(end, held_.find(stop));
    is_met_ = end != std::string::npos;
    if (is_met_) return std::exchange(held_, {}).substr(0, end);
    for (end = 0; end < held_.size() && !begins_a_stop(std::string_view(held_).substr(end));) ++end;
    return std::exchange(held_, held_.substr(end)).substr(0, end);
  }

  /// What was held back as the possible beginning of one.
  std::string finish() { return std::exchange(held_, {}); }
  bool is_met() const { return is_met_; }

 private:
  bool begins_a_stop(std::string_view text) const {
    return std::ranges::any_of(stops_, [&](const std::string& stop) { return stop.starts_with(text); });
  }

  std::vector<std::string> stops_;
  std::string held_;
  bool is_met_ = false;
};

}  // namespace fettle::serving
