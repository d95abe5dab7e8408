#pragma once

#include <algorithm>
#include <array>

#include "core/tokenizer/tokenizer.h"

namespace fettle::tokenizing {

/// How many tokens each text keeps when `room` must do for both: the longer one is cut first.
inline std::array<size_t, 2> share_room(size_t first, size_t second, size_t room) {
  const size_t shorter = std::min({first, second, room / 2});
  return first > second ? std::array{room - shorter, shorter} : std::array{shorter, room - shorter};
}

template <class Tokens>
void cut(Tokens& ids, size_t length, Keep keep) {
  if (ids.size() <= length) return;
  size_t head = keep == Keep::head ? length : 0;
  if (keep == Keep::both) head = length / 4;
  ids.erase(ids.begin() + static_cast<ptrdiff_t>(head), ids.end() - static_cast<ptrdiff_t>(length - head));
}

/// Says whether any token was cut.
template <class Tokens>
bool cut_to_fit(std::array<Tokens, 2>& texts, const Truncation& truncation, int64_t special_tokens) {
  const auto room = static_cast<size_t>(std::max<int64_t>(truncation.max_length - special_tokens, 0));
  if (texts[0].size() + texts[1].size() <= room) return false;
  const auto lengths = share_room(texts[0].size(), texts[1].size(), room);
  cut(texts[0], lengths[0], truncation.keep);
  cut(texts[1], lengths[1], truncation.keep);
  return true;
}

}  // namespace fettle::tokenizing
