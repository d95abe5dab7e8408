#include "core/tokenizer/offset_trimming.h"

#include <algorithm>

namespace fettle::tokenizing {
namespace {

bool spells_space(char32_t character) {
  constexpr char32_t in_byte_alphabet = 0x120;
  return character == in_byte_alphabet || unicode::is_space(character);
}

}  // namespace

OffsetTrimming::OffsetTrimming(const Description& processor) {
  const auto type = value_or<std::string>(processor, "type", "");
  if (type == "Sequence") {
    for (const Description& step : processor.at("processors")) {
      const OffsetTrimming inner(step);
      passes_.insert(passes_.end(), inner.passes_.begin(), inner.passes_.end());
    }
  } else if ((type == "ByteLevel" || type == "RobertaProcessing") && value_or(processor, "trim_offsets", true)) {
    passes_.push_back(value_or(processor, "add_prefix_space", true));
  }
}

Origin OffsetTrimming::operator()(Origin place, std::string_view spelling, bool is_first) const {
  if (passes_.empty()) return place;
  int32_t leading = 0;
  int32_t trailing = 0;
  for (size_t at = 0; at < spelling.size() && spells_space(unicode::next(spelling, at));) ++leading;
  for (size_t at = spelling.size(); at > 0 && spells_space(unicode::previous(spelling, at));) ++trailing;
  for (const bool adds_space : passes_) {
    const bool was_added = adds_space && leading == 1 && (is_first || place.start == 0);
    if (!was_added) place.start = std::min(place.start + leading, place.end);
    if (place.end >= trailing) place.end = std::max(place.end - trailing, place.start);
  }
  return place;
}

}  // namespace fettle::tokenizing
