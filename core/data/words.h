#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace fettle {

/// A hash for each word in the first 20,000 bytes, ignoring case and punctuation. In scripts without spaces, each
/// character is a word.
std::vector<uint64_t> word_hashes(std::string_view text);

}  // namespace fettle
