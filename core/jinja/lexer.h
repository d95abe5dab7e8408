#pragma once

#include "core/jinja/value.h"

namespace fettle::jinja {

struct Token {
  enum class Kind {
    text,  ///< Between tags, and to be written as it is.
    name,
    literal,  ///< A string or a number, in `value`.
    sign,     ///< An operator, a bracket, or the start or end of a tag.
    end,
  };

  Kind kind;
  int line;
  std::string text = {};
  Value value = {};
};

/// With `trim_blocks` and `lstrip_blocks`, as `transformers` sets them. The last token is of the kind `end`.
std::vector<Token> read_tokens(std::string_view source);

/// The parsers' place among the tokens.
class TokenStream {
 public:
  explicit TokenStream(std::string_view source) : tokens_(read_tokens(source)) {}

  const Token& peek(size_t ahead = 0) const { return tokens_[std::min(at_ + ahead, tokens_.size() - 1)]; }
  const Token& take();
  /// Whether that name or sign comes next.
  bool is_at(std::string_view word, size_t ahead = 0) const;
  bool skip(std::string_view word);
  void expect(std::string_view word);
  std::string take_name();
  [[noreturn]] void fail_to_find(std::string_view wanted) const;

 private:
  std::vector<Token> tokens_;
  size_t at_ = 0;
};

}  // namespace fettle::jinja
