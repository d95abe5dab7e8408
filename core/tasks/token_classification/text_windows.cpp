#include "core/tasks/token_classification/text_windows.h"

#include <algorithm>

#include "core/data/token_cache.h"
#include "core/examples/pieces.h"
#include "core/unicode/unicode.h"

namespace fettle::token_classification {
namespace {

/// Some vocabularies have tokens such as "2001," and ").", where an entity nearly always ends before the last
/// character.
Word without_fused_stop(Word word, const std::u32string& points) {
  if (word.end - word.start < 2) return word;
  const char32_t last = points[word.end - 1];
  const char32_t before = points[word.end - 2];
  const bool is_stop = std::u32string_view(U".,;:").find(last) != std::u32string_view::npos;
  if (is_stop && before != last && (unicode::is_numeric(before) || unicode::is_punctuation(before))) --word.end;
  return word;
}

/// One text, whole.
class WordedText {
 public:
  WordedText() = default;

  WordedText(const Tokenizer& tokenizer, const TextToTag& given) {
    const std::string_view text = given.text;
    std::u32string points;
    for (size_t at = 0; at < text.size();) points += unicode::next(text, at);
    // If SentencePiece's table drops a text's first character, `tokenizers` shifts all offsets after it.
    const auto unseen = static_cast<int32_t>(std::ranges::find_if_not(points, unicode::is_control) - points.begin());
    size_t first_byte = 0;
    for (int32_t point = 0; point < unseen; ++point) unicode::next(text, first_byte);

    std::vector<PlacedToken> own;
    for (PlacedToken token : place_row(tokenizer, {text.substr(first_byte), {}})) {
      token.start += unseen;
      token.end += unseen;
      if (token.word >= 0) own.push_back(token);
      (token.word >= 0 ? ids : (own.empty() ? opening : closing)).push_back(token.id);
    }
    group_into_words(own, points);
    if (given.has_own_words) widen_to_spaces(points);
  }

  std::vector<int32_t> opening;  ///< The special tokens around every window.
  std::vector<int32_t> closing;
  std::vector<int32_t> ids;
  std::vector<Word> words;  ///< Their tokens count within `ids`.

 private:
  void widen_to_spaces(const std::u32string& points) {
    std::vector<Word> wide;
    for (Word word : words) {
      if (!wide.empty() && word.start < wide.back().end) {
        wide.back().tokens = word.token + word.tokens - wide.back().token;
        continue;
      }
      word.start = static_cast<int32_t>(points.rfind(U' ', word.start) + 1);
      word.end = static_cast<int32_t>(std::min(points.find(U' ', word.end), points.size()));
      wide.push_back(word);
    }
    words = std::move(wide);
  }

  void group_into_words(const std::vector<PlacedToken>& tokens, const std::u32string& points) {
    const auto stands_alone = [&](int32_t at) {
      return unicode::is_punctuation(points[at]) || unicode::is_unspaced(points[at]) || unicode::is_space(points[at]);
    };
    Word word{0, 0, 0, 0};
    const auto is_blank = [&] { return word.start >= word.end; };
    for (int32_t i = 0; i < std::ssize(tokens); ++i) {
      int32_t start = tokens[i].start;
      int32_t end = tokens[i].end;
      while (start < end && unicode::is_space(points[start])) ++start;
      while (start < end && unicode::is_space(points[end - 1])) --end;
      // Tokens that share a character stay together, even where the tokenizer makes several words of it.
      const bool shares = !is_blank() && start < word.end;
      const bool is_parted = !is_blank() && start < end && !unicode::is_mark(points[start]) &&
                             (stands_alone(start) || (start > 0 && stands_alone(start - 1)));
      if (i > 0 && !shares && (tokens[i].word != tokens[i - 1].word || is_parted)) {
        if (!is_blank()) words.push_back(without_fused_stop(word, points));
        word = {i, 0, 0, 0};
      }
      ++word.tokens;
      if (start >= end) continue;
      if (is_blank()) word.start = start;
      word.end = std::max(word.end, end);
    }
    if (!is_blank()) words.push_back(without_fused_stop(word, points));
  }
};

/// Gathers the windows of many texts.
class WindowCutter {
 public:
  WindowCutter(const Tokenizer& tokenizer, int64_t max_length)
      : room_(static_cast<int32_t>(std::max<int64_t>(max_length - tokenizer.special_token_count(false), 1))),
        margin_(std::max(room_ / 8, std::min(room_ / 4, 16))) {}

  void add(size_t row, const WordedText& text) {
    const auto count = static_cast<int32_t>(text.ids.size());
    const auto word_from = [&](int32_t token) { return std::ranges::lower_bound(text.words, token, {}, &Word::token); };
    int32_t own_from = 0;
    do {
      // A window starts with a word, and ends with one, unless that word is longer than the margin.
      int32_t begin = std::max(own_from - margin_, 0);
      if (const auto next = word_from(begin); begin > 0 && next != text.words.end())
        begin = std::min(next->token, own_from);
      int32_t end = count - begin <= room_ ? count : begin + room_;
      const int32_t own_until = end == count ? count : end - margin_;
      if (const auto after = word_from(end); after != text.words.begin()) {
        if (const Word& cut = *(after - 1); cut.token + cut.tokens > end && cut.token >= own_until) end = cut.token;
      }
      add_window(text, begin, end, {word_from(own_from), word_from(own_until)});
      rows_.push_back(static_cast<int32_t>(row));
      own_from = own_until;
    } while (own_from < count);
  }

  ExampleStore finish() && {
    ExampleStore store = std::move(tokens_).finish();
    store.add(piece_rows_array, Ragged<int32_t>::of_width(std::move(rows_), 1));
    store.add(words_array, std::move(words_));
    return store;
  }

 private:
  void add_window(const WordedText& text, int32_t begin, int32_t end, std::vector<Word> own) {
    std::vector<int32_t> ids = text.opening;
    ids.insert(ids.end(), text.ids.begin() + begin, text.ids.begin() + end);
    ids.insert(ids.end(), text.closing.begin(), text.closing.end());
    if (ids.empty()) ids.push_back(0);  // An empty text still needs an answer.
    tokens_.add(ids, std::vector<uint8_t>(ids.size()), false);
    for (Word& word : own) {
      word.tokens = std::min(word.tokens, end - word.token);
      word.token += static_cast<int32_t>(text.opening.size()) - begin;
    }
    add_words(words_, own);
  }

  int32_t room_;    ///< For a text's own tokens.
  int32_t margin_;  ///< Those at a cut edge that only give context.
  TokenRows tokens_;
  std::vector<int32_t> rows_;
  Ragged<int32_t> words_;
};

}  // namespace

ExampleStore windows_of_texts(const std::vector<TextToTag>& texts, const Tokenizer& tokenizer, int64_t max_length,
                              const OnProgress& on_progress) {
  WindowCutter cutter(tokenizer, max_length);
  tokenize_in_rounds(
      texts.size(), 512, [&](size_t row) { return WordedText(tokenizer, texts[row]); },
      [&](size_t row, const WordedText& text) { cutter.add(row, text); }, on_progress);
  return std::move(cutter).finish();
}

}  // namespace fettle::token_classification
