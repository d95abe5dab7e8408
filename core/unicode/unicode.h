#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

/// The Unicode operations of tokenizers, on UTF-8. ICU is seen by this file's source alone.
namespace fettle::unicode {

/// Decodes the character at `at` and moves past it. A byte that is not UTF-8 gives U+FFFD.
char32_t next(std::string_view text, size_t& at);
/// Decodes the character that ends at `at` and moves before it.
char32_t previous(std::string_view text, size_t& at);
void append(std::string& text, char32_t character);
/// In code points.
size_t length(std::string_view text);
bool is_ascii(std::string_view text);

bool is_space(char32_t character);
bool is_word(char32_t character);
bool is_numeric(char32_t character);
bool is_mark(char32_t character);
// BERT's classes. They are those of Unicode 8, as in the tables that `tokenizers` is built with.
bool is_punctuation(char32_t character);
bool is_control(char32_t character);
bool is_nonspacing_mark(char32_t character);
bool is_chinese(char32_t character);
/// Of a script that puts no spaces between its words, such as Chinese, Japanese or Thai.
bool is_unspaced(char32_t character);

enum class Form { nfc, nfd, nfkc, nfkd };
std::string normalize(std::string_view text, Form form);
/// A character of a rewritten text, and how many of the old text's characters it takes the place of.
struct Replacement {
  char32_t character;
  int32_t replaces;
};
/// The same text as `normalize` gives, more slowly.
std::vector<Replacement> normalize_by_character(std::string_view text, Form form);
/// Character by character, so a final sigma gets no special treatment.
std::string lower(std::string_view text);
enum class Case { lower, upper };
/// By Unicode's full rules, as Python does it.
std::string in_case(std::string_view text, Case wanted);
/// Whether Python's `repr` shows it as it is.
bool is_printable(char32_t character);
void for_each_grapheme(std::string_view text, const std::function<void(std::string_view)>& visit);

struct Span {
  size_t begin;
  size_t end;
};

/// A compiled regular expression. Safe to use from several threads.
class Pattern {
 public:
  Pattern(std::string_view pattern, bool literal);

  std::vector<Span> find_all(std::string_view text) const;

 private:
  struct Compiled;
  std::shared_ptr<const Compiled> compiled_;
};

}  // namespace fettle::unicode
