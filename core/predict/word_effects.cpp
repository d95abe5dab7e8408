#include "core/predict/word_effects.h"

#include <cmath>

#include "core/predict/predictor.h"
#include "core/tasks/abilities.h"
#include "core/unicode/unicode.h"

namespace fettle {
namespace {

struct WordSpan {
  bool in_pair;
  size_t begin;  ///< In bytes.
  size_t end;
  double effect = 0;
};

/// A word is a run of letters or a run of signs, such as "!!" or an emoji. Chinese has no spaces, so each character
/// is one.
std::vector<WordSpan> words_in(std::string_view text, bool in_pair) {
  enum class Kind { space, letter, sign, chinese };
  std::vector<WordSpan> words;
  Kind before = Kind::space;
  for (size_t at = 0; at < text.size();) {
    const size_t begin = at;
    const char32_t character = unicode::next(text, at);
    size_t ahead = at;
    const bool joins = (character == '\'' || character == U'’') && before == Kind::letter && at < text.size() &&
                       unicode::is_word(unicode::next(text, ahead));
    Kind kind = unicode::is_word(character) || joins ? Kind::letter : Kind::sign;
    if (unicode::is_chinese(character)) kind = Kind::chinese;
    if (unicode::is_space(character)) kind = Kind::space;
    if (before == Kind::sign && (unicode::is_mark(character) || character == 0x200D)) kind = before;
    if (kind != Kind::space && (kind != before || kind == Kind::chinese)) words.push_back({in_pair, begin, at});
    if (kind != Kind::space) words.back().end = at;
    before = kind;
  }
  return words;
}

/// Without those that a cut text loses for certain. Every word has a token, and leaving one out lets few others in.
void drop_unseen(std::vector<WordSpan>& words, const Truncation& truncation) {
  if (std::ssize(words) <= truncation.max_length || truncation.keep == Keep::both) return;
  const auto first = truncation.keep == Keep::head ? words.begin() : words.end() - truncation.max_length;
  words = std::vector<WordSpan>(first, first + truncation.max_length);
}

/// Each costs a pass over the whole text, so a longer text gets fewer.
std::vector<WordSpan> spans_to_leave_out(const Predictor& predictor, const TextPair& row) {
  constexpr size_t affordable_tokens = 8192;
  const size_t tokens = encode_row(predictor.model().tokenizer, row, predictor.truncation()).ids.size();
  const size_t most = std::max<size_t>(affordable_tokens / std::max<size_t>(tokens, 1), 16);
  std::array texts = {words_in(row.text, false), words_in(row.pair.value_or(""), true)};
  for (std::vector<WordSpan>& words : texts) drop_unseen(words, predictor.truncation());
  const size_t together = (texts[0].size() + texts[1].size() + most - 1) / most;
  std::vector<WordSpan> spans;
  for (const std::vector<WordSpan>& words : texts) {
    for (size_t first = 0; first < words.size(); first += together)
      spans.push_back(
          {words[first].in_pair, words[first].begin, words[std::min(first + together, words.size()) - 1].end});
  }
  return spans;
}

/// One of the spaces around the span goes with it, since two in a row are a token of their own to many tokenizers.
std::string without_span(std::string_view text, const WordSpan& span) {
  std::string_view before = text.substr(0, span.begin);
  std::string_view after = text.substr(span.end);
  if (before.ends_with(' ') && (after.empty() || after.starts_with(' '))) before.remove_suffix(1);
  if (span.begin == 0 && after.starts_with(' ')) after.remove_prefix(1);
  return std::string(before).append(after);
}

}  // namespace

Json word_effects(Predictor& predictor, const TextPair& row, std::span<const float> outputs) {
  return word_effects(predictor, row, outputs,
                      [&](const std::vector<TextPair>& rows) { return predictor.logits_of(rows); });
}

Json word_effects(const Predictor& predictor, const TextPair& row, std::span<const float> outputs,
                  const std::function<Ragged<float>(const std::vector<TextPair>&)>& logits_of) {
  constexpr size_t most_words = 12;
  const auto text_of = [&](const WordSpan& span) { return span.in_pair ? *row.pair : row.text; };
  std::vector<WordSpan> spans = spans_to_leave_out(predictor, row);
  if (spans.empty()) return Json::array();
  std::vector<std::string> shortened;
  for (const WordSpan& span : spans) shortened.push_back(without_span(text_of(span), span));
  std::vector<TextPair> rows;
  for (size_t i = 0; i < spans.size(); ++i)
    rows.push_back(spans[i].in_pair ? TextPair{row.text, shortened[i]} : TextPair{shortened[i], row.pair});
  const Ragged<float> without = logits_of(rows);

  const HasSupport& task = *ability<HasSupport>(predictor.task());
  const double whole = task.support(outputs, outputs);
  for (size_t i = 0; i < spans.size(); ++i)
    spans[i].effect = std::round(1e4 * (whole - task.support(outputs, without[static_cast<int64_t>(i)]))) / 1e4;
  std::erase_if(spans, [](const WordSpan& span) { return span.effect == 0 || !std::isfinite(span.effect); });
  std::ranges::stable_sort(spans, std::greater(), [](const WordSpan& span) { return std::abs(span.effect); });
  Json words = Json::array();
  for (const WordSpan& span : std::span(spans).first(std::min(spans.size(), most_words))) {
    const std::string_view text = text_of(span);
    words.push_back({{"text", text.substr(span.begin, span.end - span.begin)},
                     {"start", unicode::length(text.substr(0, span.begin))},
                     {"end", unicode::length(text.substr(0, span.end))},
                     {"in_pair", span.in_pair},
                     {"effect", span.effect}});
  }
  return words;
}

}  // namespace fettle
