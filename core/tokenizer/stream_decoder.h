#pragma once

#include "core/tokenizer/tokenizer.h"

namespace fettle {

/// Decodes tokens as they come. What it returns adds up to `Tokenizer::decode`, and never has half a character.
class StreamDecoder {
 public:
  explicit StreamDecoder(Tokenizer tokenizer, Specials specials = Specials::skip);

  /// The text that this token settles, which may be none.
  std::string push(int32_t id);
  /// What was held back, if it is whole characters. Later bytes could then no longer spoil it, as they do in `decode`.
  std::string take_whole();
  /// What was held back. Bytes that make no character become U+FFFD.
  std::string finish();

 private:
  Tokenizer tokenizer_;
  Specials specials_;
  std::vector<int32_t> window_;  ///< The tokens last returned, on which the next one's spacing depends, then the held.
  size_t returned_ = 0;          ///< How many of them were returned.
};

}  // namespace fettle
