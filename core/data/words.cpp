#include "core/data/words.h"

#include <utility>

#include "core/base/text.h"
#include "core/unicode/unicode.h"

namespace fettle {

std::vector<uint64_t> word_hashes(std::string_view text) {
  constexpr size_t read_bytes = 20000;
  constexpr char32_t first_ideograph = 0x2E80;
  text = text.substr(0, read_bytes);
  const std::string lowered = unicode::is_ascii(text) ? ascii_lower(text) : unicode::lower(text);
  std::vector<uint64_t> words;
  uint64_t word = 0;
  for (size_t at = 0; at < lowered.size();) {
    const auto byte = static_cast<unsigned char>(lowered[at]);
    const char32_t c = byte < 0x80 ? static_cast<unsigned char>(lowered[at++]) : unicode::next(lowered, at);
    const bool in_word = c < 0x80 ? (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') : unicode::is_word(c);
    if (in_word) word = (word ^ c) * 0x100000001B3ULL + 1;
    if (word != 0 && (!in_word || c >= first_ideograph || at >= lowered.size()))
      words.push_back(std::exchange(word, 0));
  }
  return words;
}

}  // namespace fettle
