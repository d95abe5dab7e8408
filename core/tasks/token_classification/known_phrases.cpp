// The baseline that a tagger must beat: looking up the phrases that are tagged in the training rows.

#include <unordered_map>

#include "core/tasks/token_classification/tagger.h"
#include "core/unicode/unicode.h"

namespace fettle::token_classification {
namespace {

/// Runs of letters and digits, and each other character that is no space.
std::vector<ByteRange> plain_words(std::string_view text) {
  std::vector<ByteRange> words;
  bool is_open = false;
  for (size_t begin = 0, end = 0; begin < text.size(); begin = end) {
    const char32_t character = unicode::next(text, end);
    const bool joins = unicode::is_word(character) && !unicode::is_unspaced(character);
    if (joins && is_open) {
      words.back().end = end;
    } else if (!unicode::is_space(character)) {
      words.push_back({begin, end});
    }
    is_open = joins;
  }
  return words;
}

class KnownPhrases {
 public:
  /// It refers to the rows' texts, and reads about `most_bytes` of them.
  KnownPhrases(DatasetRows trained, double most_bytes) {
    std::vector<std::string_view> texts;
    for (const RowRef ref : trained.refs) {
      if (most_bytes < 0) break;
      const CodePoints points(texts.emplace_back(trained.dataset.text(ref)));
      most_bytes -= static_cast<double>(texts.back().size());
      for (const Span& span : spans_of(trained.dataset.target(ref))) {
        const std::string_view phrase = points.between(span.start, span.end);
        ++phrases_[phrase].by_type[span.type];
        if (const std::vector<ByteRange> words = plain_words(phrase); !words.empty()) {
          size_t& longest = longest_from_[phrase.substr(0, words[0].end)];
          longest = std::max(longest, std::min(words.size(), most_words));
        }
      }
    }
    for (const std::string_view text : texts) for_each_match(text, [](ByteRange, Phrase& phrase) { ++phrase.seen; });
    // "It" may be a film in one row, and is none in the others.
    std::erase_if(phrases_, [](const auto& entry) { return 2 * entry.second.commonest().second < entry.second.seen; });
  }

  Spans find_in(std::string_view text) {
    const CodePoints points(text);
    Spans spans;
    for_each_match(text, [&](ByteRange place, const Phrase& phrase) {
      spans.push_back({points.point_of(place.begin), points.point_of(place.end), phrase.commonest().first});
    });
    return spans;
  }

 private:
  static constexpr size_t most_words = 16;

  struct Phrase {
    std::pair<int32_t, int64_t> commonest() const {
      return *std::ranges::max_element(by_type, {}, [](const auto& entry) { return entry.second; });
    }

    std::map<int32_t, int64_t> by_type;  ///< How often it is tagged so.
    int64_t seen = 0;
  };

  /// From left to right, the longest at each place.
  template <class Visit>
  void for_each_match(std::string_view text, const Visit& visit) {
    const std::vector<ByteRange> words = plain_words(text);
    for (size_t first = 0; first < words.size(); ++first) {
      const size_t begin = words[first].begin;
      const auto opening = longest_from_.find(text.substr(begin, words[first].end - begin));
      if (opening == longest_from_.end()) continue;
      for (size_t last = std::min(first + opening->second, words.size()); last-- > first;) {
        const auto found = phrases_.find(text.substr(begin, words[last].end - begin));
        if (found == phrases_.end()) continue;
        visit(ByteRange{begin, words[last].end}, found->second);
        first = last;
      }
    }
  }

  std::unordered_map<std::string_view, Phrase> phrases_;
  std::unordered_map<std::string_view, size_t> longest_from_;  ///< By a phrase's first word, the most words.
};

}  // namespace

std::vector<HasBaselines::Answers> Tagger::baseline_answers(DatasetRows trained, DatasetRows asked,
                                                            double effort) const {
  KnownPhrases known(trained, 2e7 * effort);
  Answers lookup{"known_phrases", {}};
  for (const RowRef ref : asked.refs)
    lookup.answers.push_back(answer_of(known.find_in(asked.dataset.text(ref)), labels()));
  return {lookup};
}

}  // namespace fettle::token_classification
