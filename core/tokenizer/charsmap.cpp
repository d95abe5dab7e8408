// SentencePiece's normalization table: the byte size of a double-array trie, the trie, and the replacements, each
// ended by a zero byte.

#include <cstring>
#include <optional>

#include "core/tokenizer/pipeline.h"

namespace fettle::tokenizing {
namespace {

class Charsmap {
 public:
  explicit Charsmap(const std::string& table) {
    uint32_t size = 0;
    if (table.size() >= sizeof size) std::memcpy(&size, table.data(), sizeof size);
    if (size < sizeof size || size > table.size() - sizeof size)
      throw std::invalid_argument("its character map is cut short");
    units_.resize(size / sizeof size);
    std::memcpy(units_.data(), table.data() + sizeof size, units_.size() * sizeof size);
    replacements_ = table.substr(sizeof size + size);
  }

  std::string apply(const std::string& text) const {
    std::string result;
    rewrite(text, [&](std::string_view /*old_part*/, std::string_view new_part) { result += new_part; });
    return result;
  }

  /// As in `tokenizers`, new characters take the places of the old ones in turn, and the last takes any that are left.
  TracedText apply(const TracedText& text) const {
    std::vector<unicode::Replacement> replacements;
    rewrite(text.text, [&](std::string_view old_part, std::string_view new_part) {
      auto left = static_cast<int32_t>(unicode::length(old_part));
      for (size_t at = 0; at < new_part.size(); left = std::max(left - 1, 0))
        replacements.push_back({unicode::next(new_part, at), left > 0 ? 1 : 0});
      if (!replacements.empty()) replacements.back().replaces += left;
    });
    return rewritten(text, replacements);
  }

 private:
  /// Calls `put` with each part of the text and what becomes of it.
  template <class Put>
  void rewrite(std::string_view text, const Put& put) const {
    const auto by_character = [&](std::string_view part) {
      for (size_t begin = 0, end = 0; begin < part.size(); begin = end) {
        unicode::next(part, end);
        const std::string_view character = part.substr(begin, end - begin);
        put(character, find(character).value_or(character));
      }
    };
    if (unicode::is_ascii(text) && text.find("\r\n") == std::string_view::npos) return by_character(text);
    // `tokenizers` replaces a short grapheme whole when any prefix of it has an entry. Ids must equal its ids.
    unicode::for_each_grapheme(text, [&](std::string_view grapheme) {
      const auto whole = grapheme.size() < 6 ? find(grapheme) : std::nullopt;
      whole ? put(grapheme, *whole) : by_character(grapheme);
    });
  }

  /// The replacement of the shortest prefix of `key` that has one.
  std::optional<std::string_view> find(std::string_view key) const {
    constexpr uint32_t label_bits = 0x800000FF;
    constexpr uint32_t has_value = 0x100;
    const auto children = [](uint32_t unit) { return (unit >> 10U) << ((unit & 0x200U) >> 6U); };
    size_t node = children(units_[0]);
    for (const char c : key) {
      const auto byte = static_cast<uint8_t>(c);
      node ^= byte;
      if (byte == 0 || node >= units_.size() || (units_[node] & label_bits) != byte) break;
      const uint32_t unit = units_[node];
      node ^= children(unit);
      if ((unit & has_value) != 0 && node < units_.size()) {
        return replacements_.c_str() + std::min<size_t>(units_[node] & 0x7FFFFFFFU, replacements_.size());
      }
    }
    return std::nullopt;
  }

  std::vector<uint32_t> units_;
  std::string replacements_;
};

}  // namespace

Normalizer make_charsmap_normalizer(const std::string& table) {
  if (table.empty()) return make_normalizer(nullptr);
  return [charsmap = Charsmap(table)](const auto& text) { return charsmap.apply(text); };
}

}  // namespace fettle::tokenizing
