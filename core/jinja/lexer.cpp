#include "core/jinja/lexer.h"

#include <algorithm>
#include <charconv>

#include "core/base/text.h"
#include "core/jinja/strings.h"
#include "core/unicode/unicode.h"

namespace fettle::jinja {
namespace {

bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_in_name(char c) { return is_digit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

class Lexer {
 public:
  explicit Lexer(std::string_view source) : source_(with_line_feeds(source)), rest_(source_) {
    if (rest_.ends_with('\n')) rest_.remove_suffix(1);
  }

  std::vector<Token> read() && {
    while (!rest_.empty()) {
      size_t tag = 0;
      while (tag < rest_.size() && !opens_tag(tag)) ++tag;
      add_text(tag);
      if (rest_.empty()) break;
      const std::string opening(advance(2));
      if (rest_.starts_with('-') || rest_.starts_with('+')) advance(1);
      if (opening == "{#") {
        skip_comment();
      } else if (opening == "{{" || !read_raw()) {
        read_tag(opening);
      }
    }
    add(Token::Kind::end, "");
    return std::move(tokens_);
  }

 private:
  [[noreturn]] void fail_here(const std::string& what) const { throw Error(Error::Kind::syntax, what, line_); }

  char at(size_t i) const { return i < rest_.size() ? rest_[i] : '\0'; }
  bool opens_tag(size_t i) const { return at(i) == '{' && (at(i + 1) == '{' || at(i + 1) == '%' || at(i + 1) == '#'); }
  size_t after_blanks(size_t i) const {
    return rest_.size() - stripped(rest_.substr(std::min(i, rest_.size())), Sides::left).size();
  }

  std::string_view advance(size_t count) {
    const std::string_view passed = rest_.substr(0, count);
    line_ += static_cast<int>(std::ranges::count(passed, '\n'));
    rest_.remove_prefix(passed.size());
    return passed;
  }

  void add(Token::Kind kind, std::string_view text, Value value = {}) {
    tokens_.push_back({kind, line_, std::string(text), std::move(value)});
  }

  /// The text before a tag, without the blanks that the tag takes.
  void add_text(size_t tag) {
    std::string_view text = rest_.substr(0, tag);
    const size_t line_start = text.rfind('\n') + 1;
    const bool starts_line = line_start > 0 || rest_.data() == source_.data() || rest_.data()[-1] == '\n';
    if (at(tag + 2) == '-') {
      text = stripped(text, Sides::right);
    } else if (tag < rest_.size() && at(tag + 1) != '{' && at(tag + 2) != '+' && starts_line &&
               stripped(text.substr(line_start), Sides::left).empty()) {
      text = text.substr(0, line_start);
    }
    if (!text.empty()) add(Token::Kind::text, text);
    advance(tag);
  }

  /// Passes the end of a tag, if it is at `from`, and the blanks that it takes.
  bool close_tag(std::string_view closing, size_t from = 0, bool takes_line_end = true) {
    const bool is_block = closing != "}}";
    const char control = at(from) == '-' || (at(from) == '+' && is_block) ? at(from++) : '\0';
    if (rest_.substr(from, 2) != closing) return false;
    from += 2;
    if (control == '-') from = after_blanks(from);
    advance(from + (is_block && takes_line_end && control == '\0' && at(from) == '\n' ? 1 : 0));
    return true;
  }

  void skip_comment() {
    const size_t end = rest_.find("#}");
    if (end == std::string_view::npos) fail_here("a comment has no end");
    close_tag("#}", end > 0 && (at(end - 1) == '-' || at(end - 1) == '+') ? end - 1 : end);
  }

  bool read_raw() {
    const size_t word = after_blanks(0);
    if (rest_.substr(word, 3) != "raw" || !close_tag("%}", after_blanks(word + 3), /*takes_line_end=*/false))
      return false;
    for (size_t tag = 0; (tag = rest_.find("{%", tag)) != std::string_view::npos; tag += 2) {
      const size_t name = after_blanks(tag + (at(tag + 2) == '-' || at(tag + 2) == '+' ? 3 : 2));
      if (rest_.substr(name, 6) != "endraw") continue;
      const size_t closing = after_blanks(name + 6) - tag;
      add_text(tag);
      if (close_tag("%}", closing)) return true;
      break;
    }
    fail_here("a raw block has no end");
  }

  void read_tag(const std::string& opening) {
    const std::string closing = opening == "{{" ? "}}" : "%}";
    add(Token::Kind::sign, opening);
    // A tag cannot end within brackets, so that {{ {'a': {'b': 1}} }} is one.
    for (int open = 0; advance(after_blanks(0)), open > 0 || !close_tag(closing);) {
      if (rest_.empty()) fail_here("a tag has no end");
      if (is_digit(at(0))) {
        read_number();
      } else if (is_in_name(at(0))) {
        add(Token::Kind::name, advance(std::ranges::find_if_not(rest_, is_in_name) - rest_.begin()));
      } else if (at(0) == '\'' || at(0) == '"') {
        read_string();
      } else {
        open += read_sign();
      }
    }
    add(Token::Kind::sign, closing);
  }

  /// Gives 1 for a bracket that opens, and -1 for one that closes.
  int read_sign() {
    constexpr std::array pairs = {"//", "**", "==", "!=", "<=", ">="};
    const bool is_pair = std::ranges::count(pairs, rest_.substr(0, 2)) > 0;
    const char first = at(0);
    const auto is_among = [&](std::string_view signs) { return signs.find(first) != std::string_view::npos; };
    if (!is_pair && !is_among("+-*/%~<>=.,:|()[]{}"))
      fail_here("it has an unexpected character before " + excerpt(rest_, 20));
    add(Token::Kind::sign, advance(is_pair ? 2 : 1));
    return is_among("([{") ? 1 : (is_among(")]}") ? -1 : 0);
  }

  void read_number() {
    const auto after_digits = [&](size_t i) {
      while (is_digit(at(i)) || (at(i) == '_' && is_digit(at(i + 1)))) ++i;
      return i;
    };
    const size_t whole = after_digits(0);
    size_t end = whole;
    if (rest_.data()[-1] != '.') {  // In a.0.1, they are indices.
      if (at(end) == '.' && is_digit(at(end + 1))) end = after_digits(end + 1);
      const size_t exponent = end + (at(end + 1) == '-' || at(end + 1) == '+' ? 2 : 1);
      if ((at(end) == 'e' || at(end) == 'E') && is_digit(at(exponent))) end = after_digits(exponent);
    }
    const std::string digits = replace_all(advance(end), "_", "");
    const std::optional<int64_t> integer = parse_integer(digits);
    const std::optional<double> real = parse_number(digits);
    if (end == whole ? !integer : !real) throw Error(Error::Kind::unsupported, "a number beyond 64 bits", line_);
    add(Token::Kind::literal, digits, end == whole ? Value(*integer) : Value(*real));
  }

  void read_string() {
    const char quote = advance(1)[0];
    std::string text;
    while (at(0) != quote) {
      if (rest_.empty()) fail_here("a string has no end");
      const char c = advance(1)[0];
      if (c == '\\') {
        read_escape(text);
      } else {
        text += c;
      }
    }
    advance(1);
    add(Token::Kind::literal, "a string", std::move(text));
  }

  /// As in Python, a backslash that escapes nothing stays.
  void read_escape(std::string& text) {
    const char kind = at(0);
    if (const size_t known = std::string_view("abfnrtv\\'\"\n").find(kind); known != std::string_view::npos) {
      if (kind != '\n') text += "\a\b\f\n\r\t\v\\'\""[known];
      advance(1);
      return;
    }
    const size_t width = std::string_view("xuU").find(kind);
    const bool is_octal = kind >= '0' && kind <= '7';
    if (width == std::string_view::npos && !is_octal) return text.push_back('\\');
    const std::string_view digits = is_octal ? rest_.substr(0, 3) : rest_.substr(1, size_t{2} << width);
    uint32_t code = 0;
    const char* end = std::from_chars(digits.data(), digits.data() + digits.size(), code, is_octal ? 8 : 16).ptr;
    const bool is_whole = is_octal || end == digits.data() + (size_t{2} << width);
    if (!is_whole || code > 0x10FFFF || (code >= 0xD800 && code < 0xE000)) fail_here("a string has a broken escape");
    unicode::append(text, code);
    advance(end - rest_.data());
  }

  std::string source_;
  std::string_view rest_;
  int line_ = 1;
  std::vector<Token> tokens_;
};

}  // namespace

std::vector<Token> read_tokens(std::string_view source) { return Lexer(source).read(); }

const Token& TokenStream::take() {
  const Token& token = peek();
  ++at_;
  return token;
}

bool TokenStream::is_at(std::string_view word, size_t ahead) const {
  const Token& token = peek(ahead);
  return (token.kind == Token::Kind::name || token.kind == Token::Kind::sign) && token.text == word;
}

bool TokenStream::skip(std::string_view word) {
  const bool found = is_at(word);
  if (found) take();
  return found;
}

void TokenStream::expect(std::string_view word) {
  if (!skip(word)) fail_to_find(word);
}

std::string TokenStream::take_name() {
  if (peek().kind != Token::Kind::name) fail_to_find("a name");
  return take().text;
}

void TokenStream::fail_to_find(std::string_view wanted) const {
  const std::string found = peek().kind == Token::Kind::end ? "the end" : excerpt(peek().text, 30);
  throw Error(Error::Kind::syntax, "it has " + found + " where " + std::string(wanted) + " belongs", peek().line);
}

}  // namespace fettle::jinja
