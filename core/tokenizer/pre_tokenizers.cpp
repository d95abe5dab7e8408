#include <utility>

#include "core/base/text.h"
#include "core/tokenizer/findings.h"
#include "core/tokenizer/pipeline.h"

namespace fettle::tokenizing {
namespace {

using unicode::Span;
using Spans = std::vector<Span>;
using Finder = std::function<Spans(std::string_view)>;

/// What becomes of a delimiter.
enum class Delimiter { removed, isolated, joins_previous, joins_next, contiguous };

Delimiter delimiter_named(const std::string& name) {
  using enum Delimiter;
  const std::map<std::string, Delimiter> names = {{"Removed", removed},
                                                  {"Isolated", isolated},
                                                  {"MergedWithPrevious", joins_previous},
                                                  {"MergedWithNext", joins_next},
                                                  {"Contiguous", contiguous}};
  if (!names.contains(name)) fail(findings::tokenizer_unsupported({{"step", "split"}, {"type", excerpt(name)}}));
  return names.at(name);
}

template <class Text>
void split_word(const Text& word, const Spans& matches, Delimiter delimiter, bool invert, std::vector<Text>& out) {
  std::optional<bool> previous;  // Whether the part before was a delimiter.
  const auto add = [&](size_t begin, size_t end, bool is_delimiter) {
    if (begin == end || (is_delimiter && delimiter == Delimiter::removed)) return;
    const bool joins = (delimiter == Delimiter::joins_previous && is_delimiter && previous == false) ||
                       (delimiter == Delimiter::joins_next && !is_delimiter && previous == true) ||
                       (delimiter == Delimiter::contiguous && previous == is_delimiter);
    if (!joins) out.emplace_back();
    copy_bytes(out.back(), word, begin, end);
    previous = is_delimiter;
  };
  size_t done = 0;
  for (const auto [begin, end] : matches) {
    add(done, begin, invert);
    add(begin, end, !invert);
    done = end;
  }
  add(done, bytes_of(word).size(), invert);
}

PreTokenizer splitting(Finder find, Delimiter delimiter, bool invert = false) {
  return [=, find = std::move(find)]<class Text>(const std::vector<Text>& words, bool) {
    std::vector<Text> out;
    for (const Text& word : words) split_word(word, find(bytes_of(word)), delimiter, invert, out);
    return out;
  };
}

Finder characters(std::function<bool(char32_t)> test) {
  return [test = std::move(test)](std::string_view text) {
    Spans spans;
    for (size_t begin = 0, end = 0; begin < text.size(); begin = end) {
      if (test(unicode::next(text, end))) spans.push_back({begin, end});
    }
    return spans;
  };
}

Finder matches_of(unicode::Pattern pattern) {
  return [pattern = std::move(pattern)](std::string_view text) { return pattern.find_all(text); };
}

PreTokenizer in_turn(std::vector<PreTokenizer> steps) {
  return [steps = std::move(steps)](auto words, bool opens_text) {
    for (const PreTokenizer& step : steps) words = step(std::move(words), opens_text);
    return words;
  };
}

PreTokenizer byte_level(const Description& description) {
  std::vector<PreTokenizer> steps;
  if (value_or(description, "add_prefix_space", true)) {
    steps.emplace_back([](auto words, bool) {
      for (auto& word : words) {
        if (!bytes_of(word).starts_with(' ')) prepend(word, " ");
      }
      return words;
    });
  }
  if (value_or(description, "use_regex", true)) {
    const unicode::Pattern words(R"('(?:[stmd]|re|ve|ll)| ?(?:\p{L}+|\p{N}+|[^\s\p{L}\p{N}]+)|\s+(?!\S)|\s+)", false);
    steps.push_back(splitting(matches_of(words), Delimiter::isolated));
  }
  steps.emplace_back([alphabet = byte_alphabet()]<class Text>(std::vector<Text> words, bool) {
    for (Text& word : words) {
      const Text plain = std::exchange(word, {});
      for (size_t at = 0; const char byte : bytes_of(plain))
        put_bytes(word, alphabet[static_cast<uint8_t>(byte)], plain, at++);
    }
    return words;
  });
  return in_turn(std::move(steps));
}

template <class Text>
Text with_marks(const Text& word, const std::string& mark) {
  Text marked;
  size_t done = 0;
  for (size_t at = 0; (at = bytes_of(word).find(' ', done)) != std::string::npos; done = at + 1) {
    copy_bytes(marked, word, done, at);
    put_bytes(marked, mark, word, at);
  }
  copy_bytes(marked, word, done, bytes_of(word).size());
  return marked;
}

PreTokenizer metaspace(const Description& description) {
  const std::string mark = description.at("replacement");
  if (mark.empty()) throw std::invalid_argument("its mark for spaces is empty");
  const auto scheme = value_or<std::string>(description, "prepend_scheme",
                                            value_or(description, "add_prefix_space", true) ? "always" : "never");
  PreTokenizer mark_spaces = [mark, always = scheme == "always", first = scheme == "first"](auto words,
                                                                                            bool opens_text) {
    for (auto& word : words) {
      word = with_marks(word, mark);
      if ((always || (first && opens_text)) && !bytes_of(word).starts_with(mark)) prepend(word, mark);
      opens_text = false;
    }
    return words;
  };
  if (!value_or(description, "split", true)) return mark_spaces;
  size_t at = 0;
  const auto is_mark = [wanted = unicode::next(mark, at)](char32_t character) { return character == wanted; };
  return in_turn({mark_spaces, splitting(characters(is_mark), Delimiter::joins_next)});
}

}  // namespace

std::array<std::string, 256> byte_alphabet() {
  std::array<std::string, 256> alphabet;
  char32_t spare = 0x100;
  for (char32_t byte = 0; byte < 256; ++byte) {
    const bool printable = (byte > 0x20 && byte < 0x7F) || (byte > 0xA0 && byte != 0xAD);
    unicode::append(alphabet[byte], printable ? byte : spare++);
  }
  return alphabet;
}

PreTokenizer make_pre_tokenizer(const Description& description) {
  if (description.is_null()) return in_turn({});
  const std::string type = description.at("type");
  const Delimiter delimiter = delimiter_named(value_or<std::string>(description, "behavior", "Isolated"));
  PreTokenizer at_spaces = splitting(characters(unicode::is_space), Delimiter::removed);
  if (type == "WhitespaceSplit") return at_spaces;
  if (type == "Punctuation") return splitting(characters(unicode::is_punctuation), delimiter);
  if (type == "BertPreTokenizer")
    return in_turn({at_spaces, splitting(characters(unicode::is_punctuation), Delimiter::isolated)});
  if (type == "Whitespace") return in_turn({at_spaces, splitting(characters(unicode::is_word), Delimiter::contiguous)});
  if (type == "Digits") {
    return splitting(characters(unicode::is_numeric),
                     value_or(description, "individual_digits", false) ? Delimiter::isolated : Delimiter::contiguous);
  }
  if (type == "Split")
    return splitting(matches_of(make_pattern(description.at("pattern"))), delimiter,
                     value_or(description, "invert", false));
  if (type == "ByteLevel") return byte_level(description);
  if (type == "Metaspace") return metaspace(description);
  if (type == "Sequence") {
    std::vector<PreTokenizer> steps;
    for (const Description& step : description.at("pretokenizers")) steps.push_back(make_pre_tokenizer(step));
    return in_turn(std::move(steps));
  }
  fail(findings::tokenizer_unsupported({{"step", "pre-tokenizer"}, {"type", excerpt(type)}}));
}

}  // namespace fettle::tokenizing
