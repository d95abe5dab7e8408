// Unigram: the pieces with the highest total score, found with the Viterbi algorithm.

#include <charconv>

#include "core/base/text.h"
#include "core/tokenizer/pipeline.h"
#include "core/tokenizer/prefix_index.h"

namespace fettle::tokenizing {
namespace {

/// `tokenizers` reads a number by dividing its digits by a power of ten, which can miss the nearest double. That last
/// bit decides between paths of equal score, such as "n nn" and "nn n".
double as_tokenizers_reads(double score) {
  std::array<char, 32> buffer{};
  const auto [end, error] = std::to_chars(buffer.begin(), buffer.end(), score, std::chars_format::fixed);
  if (error != std::errc()) return score;
  const std::string_view text(buffer.begin(), end);
  const auto digits = parse_integer(replace_all(text, ".", ""));
  if (!digits || text.find('.') == std::string_view::npos) return score;
  return static_cast<double>(*digits) / std::pow(10.0, text.size() - text.find('.') - 1);
}

class Unigram {
 public:
  explicit Unigram(const Description& description)
      : unknown_(description.at("unk_id")), byte_fallback_(value_or(description, "byte_fallback", false)) {
    std::vector<PrefixIndex::Entry> entries;
    for (const Description& piece : description.at("vocab")) {
      entries.emplace_back(piece.at(0), static_cast<int32_t>(entries.size()));
      scores_.push_back(as_tokenizers_reads(piece.at(1)));
    }
    if (unknown_ < 0 || unknown_ >= std::ssize(scores_))
      throw std::invalid_argument("its unknown token is not in its vocabulary");
    constexpr double unknown_penalty = 10;
    unknown_score_ = *std::min_element(scores_.begin(), scores_.end()) - unknown_penalty;
    pieces_ = PrefixIndex(std::move(entries));
  }

  void operator()(std::string_view word, Ids& ids, Places* places) const {
    const std::vector<Path> best = best_paths(word);
    const size_t before = ids.size();
    for (size_t end = word.size(), begin = 0; end > 0; end = begin) {
      begin = best[end].begin;
      if (best[end].id != unknown_) {
        ids.push_back(best[end].id);
      } else {
        while (begin > 0 && best[begin].id == unknown_) begin = best[begin].begin;  // A run of unknowns is one.
        if (!byte_fallback_) ids.push_back(unknown_);
        for (size_t at = end; byte_fallback_ && at > begin; --at) ids.push_back(id_of(byte_token(word[at - 1])));
      }
      if (places != nullptr) places->resize(ids.size() - before, {begin, end});
    }
    if (places != nullptr) std::reverse(places->begin(), places->end());
    std::reverse(ids.begin() + static_cast<ptrdiff_t>(before), ids.end());
  }

 private:
  /// The best way to reach a byte: its score and its last piece.
  struct Path {
    double score = 0;
    size_t begin = 0;
    int32_t id = -1;
  };

  std::vector<Path> best_paths(std::string_view word) const {
    std::vector<Path> best(word.size() + 1);
    for (size_t begin = 0, next = 0; begin < word.size(); begin = next) {
      unicode::next(word, next);
      const auto offer = [&](size_t end, int32_t id, double score) {
        score += best[begin].score;
        if (best[end].id < 0 || score > best[end].score) best[end] = {score, begin, id};
      };
      bool character_is_known = false;
      pieces_.for_each_prefix(word.substr(begin), [&](size_t length, int32_t id) {
        offer(begin + length, id, scores_[id]);
        character_is_known = character_is_known || begin + length == next;
      });
      if (!character_is_known) offer(next, unknown_, unknown_score_);
    }
    return best;
  }

  int32_t id_of(std::string_view piece) const {
    int32_t found = unknown_;
    pieces_.for_each_prefix(piece, [&](size_t length, int32_t id) { found = length == piece.size() ? id : found; });
    return found;
  }

  int32_t unknown_;
  bool byte_fallback_;
  double unknown_score_;
  std::vector<double> scores_;
  PrefixIndex pieces_;
};

}  // namespace

WordModel make_unigram(const Description& description) { return Unigram(description); }

}  // namespace fettle::tokenizing
