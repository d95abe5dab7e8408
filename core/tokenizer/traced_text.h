#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "core/unicode/unicode.h"

/// A step of a tokenizer is written once, over the functions here. It is compiled for plain strings, and again for
/// texts that remember where they came from, so that tokenizing without offsets pays nothing for them.
namespace fettle::tokenizing {

/// Code points of the text that was given.
struct Origin {
  int32_t start = 0;
  int32_t end = 0;
};

struct TracedText {
  /// Each character is its own origin.
  static TracedText of(std::string_view text);

  /// Of some bytes, which are at least one.
  Origin origin_of(size_t begin, size_t end) const { return {origins[begin].start, origins[end - 1].end}; }

  std::string text;
  std::vector<Origin> origins;  ///< One for each byte.
};

inline const std::string& bytes_of(const std::string& text) { return text; }
inline const std::string& bytes_of(const TracedText& text) { return text.text; }

/// Appends bytes `begin` to `end` of `from`.
inline void copy_bytes(std::string& out, const std::string& from, size_t begin, size_t end) {
  out.append(from, begin, end - begin);
}
void copy_bytes(TracedText& out, const TracedText& from, size_t begin, size_t end);

/// Appends `bytes`, which stand for the character at byte `at` of `from`.
inline void put_bytes(std::string& out, std::string_view bytes, const std::string& /*from*/, size_t /*at*/) {
  out += bytes;
}
void put_bytes(TracedText& out, std::string_view bytes, const TracedText& from, size_t at);

inline void put_character(std::string& out, char32_t character, const std::string& /*from*/, size_t /*at*/) {
  unicode::append(out, character);
}
void put_character(TracedText& out, char32_t character, const TracedText& from, size_t at);

/// The prefix stands for the first character.
inline void prepend(std::string& text, std::string_view prefix) { text.insert(0, prefix); }
void prepend(TracedText& text, std::string_view prefix);

template <class Text>
Text part_of(const Text& text, size_t begin, size_t end) {
  Text part;
  copy_bytes(part, text, begin, end);
  return part;
}

/// A new character has the origin of the first that it replaces or, if it replaces none, of the last that was replaced.
TracedText rewritten(const TracedText& from, std::span<const unicode::Replacement> replacements);

inline std::string normalized(const std::string& text, unicode::Form form) { return unicode::normalize(text, form); }
TracedText normalized(const TracedText& text, unicode::Form form);
inline std::string lowered(const std::string& text) { return unicode::lower(text); }
TracedText lowered(const TracedText& text);

/// One generic function, compiled for both kinds of text.
template <class Plain, class Traced, class... More>
class Step {
 public:
  Step() = default;
  template <class Generic>
  requires(!std::is_same_v<Generic, Step>) Step(const Generic& step) : plain_(step), traced_(step) {}

  Plain operator()(Plain input, More... more) const { return plain_(std::move(input), more...); }
  Traced operator()(Traced input, More... more) const { return traced_(std::move(input), more...); }

 private:
  std::function<Plain(Plain, More...)> plain_;
  std::function<Traced(Traced, More...)> traced_;
};

}  // namespace fettle::tokenizing
