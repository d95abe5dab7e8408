#pragma once

#include "core/tokenizer/added_tokens.h"
#include "core/tokenizer/spellings.h"
#include "core/tokenizer/tokenizer.h"

namespace fettle::tokenizing {

/// Finds the tokens that have a byte in some ranges of a text.
///
/// The steps of a tokenizer keep no offsets. But however a text is cut into tokens, their widths have the same sum. So
/// the text before a range's edge is tokenized alone, and its width says where the edge lies among the real tokens.
class TokenMarker {
 public:
  /// Tokenizes a part of the text that has no added token.
  using Tokenize = std::function<Ids(std::string_view part)>;

  TokenMarker(std::string_view text, std::span<const ByteRange> ranges, const Spellings& spellings, Tokenize tokenize)
      : text_(text), ranges_(ranges), spellings_(spellings), tokenize_(std::move(tokenize)) {}

  /// Marks the ids that have no mark yet, which are those of `piece`. The pieces come in order.
  void mark(const AddedTokens::Piece& piece, MarkedIds& tokens);

 private:
  /// The ranges that reach into a stretch of the text, measured in widths from its start.
  std::vector<ByteRange> widths_of_ranges(ByteRange stretch) const;

  std::string_view text_;
  std::span<const ByteRange> ranges_;  ///< Those that have not been passed.
  const Spellings& spellings_;
  Tokenize tokenize_;
};

}  // namespace fettle::tokenizing
