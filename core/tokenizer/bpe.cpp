// Byte-pair encoding: a word's characters are merged pairwise, earliest rule first.

#include <queue>

#include "core/tokenizer/vocabulary.h"

namespace fettle::tokenizing {
namespace {

class Bpe {
 public:
  explicit Bpe(const Description& description)
      : vocabulary_(description.at("vocab")),
        continuation_(value_or<std::string>(description, "continuing_subword_prefix", "")),
        ending_(value_or<std::string>(description, "end_of_word_suffix", "")),
        unknown_(vocabulary_.find(value_or<std::string>(description, "unk_token", ""))),
        fuse_unknown_(value_or(description, "fuse_unk", false)),
        byte_fallback_(value_or(description, "byte_fallback", false)),
        whole_words_first_(value_or(description, "ignore_merges", false)) {
    int32_t rank = 0;
    for (const Description& merge : description.at("merges")) {
      const auto [left, right] = sides_of(merge);
      const std::string merged = left + right.substr(std::min(continuation_.size(), right.size()));
      rules_[key(vocabulary_.at(left), vocabulary_.at(right))] = {rank++, vocabulary_.at(merged)};
    }
  }

  void operator()(std::string_view word, Ids& ids, Places* places) const {
    if (const auto whole = whole_words_first_ ? vocabulary_.find(word) : std::nullopt) {
      if (places != nullptr) places->push_back({0, word.size()});
      return ids.push_back(*whole);
    }
    std::vector<size_t> widths;
    const Ids merged = merge(characters_of(word, places != nullptr ? &widths : nullptr));
    for (const int32_t id : merged) {
      if (id != gone) ids.push_back(id);
    }
    for (size_t i = 0, at = 0; i < widths.size(); at += widths[i++]) {
      if (merged[i] != gone) places->push_back({at, at});
      places->back().end += widths[i];
    }
  }

 private:
  static constexpr int32_t gone = -1;

  struct Rule {
    int32_t rank;
    int32_t merged;
  };

  static uint64_t key(int32_t left, int32_t right) {
    return static_cast<uint64_t>(left) << 32U | static_cast<uint32_t>(right);
  }

  static std::pair<std::string, std::string> sides_of(const Description& merge) {
    if (merge.is_array()) return {merge.at(0), merge.at(1)};
    const std::string text = merge;
    return {text.substr(0, text.find(' ')), text.substr(text.find(' ') + 1)};
  }

  /// `widths` is null, or gets the bytes that each id stands for.
  Ids characters_of(std::string_view word, std::vector<size_t>* widths) const {
    Ids ids;
    for (size_t begin = 0, end = 0; begin < word.size(); begin = end) {
      unicode::next(word, end);
      std::string text = begin > 0 ? continuation_ : "";
      text += word.substr(begin, end - begin);
      if (end == word.size()) text += ending_;
      size_t width = end - begin;
      if (const auto id = vocabulary_.find(text)) {
        ids.push_back(*id);
      } else if (byte_fallback_ && vocabulary_.find(byte_token(text[0]))) {
        for (const char byte : text) ids.push_back(vocabulary_.at(byte_token(byte)));
        width = 1;
      } else if (unknown_ && !(fuse_unknown_ && !ids.empty() && ids.back() == *unknown_)) {
        ids.push_back(*unknown_);
      } else if (unknown_ && widths != nullptr) {
        widths->back() += width;
      }
      if (widths != nullptr) widths->resize(ids.size(), width);
    }
    return ids;
  }

  /// Works on a linked list with a queue of possible merges, so that a word of megabytes takes n log n.
  Ids merge(Ids ids) const {
    const int count = static_cast<int>(ids.size());
    std::vector<std::pair<int, int>> links(count);  // previous, next
    for (int i = 0; i < count; ++i) links[i] = {i - 1, i + 1};
    const auto rule_at = [&](int left) -> const Rule* {
      if (left < 0 || ids[left] == gone || links[left].second == count) return nullptr;
      const auto found = rules_.find(key(ids[left], ids[links[left].second]));
      return found == rules_.end() ? nullptr : &found->second;
    };
    using Candidate = std::pair<int32_t, int>;  // rank, position
    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> queue;
    const auto consider = [&](int left) {
      if (const Rule* rule = rule_at(left)) queue.emplace(rule->rank, left);
    };
    for (int i = 0; i < count; ++i) consider(i);
    while (!queue.empty()) {
      const auto [rank, left] = queue.top();
      queue.pop();
      const Rule* rule = rule_at(left);
      if (rule == nullptr || rule->rank != rank) continue;  // A neighbour has been merged since.
      const int right = links[left].second;
      ids[left] = rule->merged;
      ids[right] = gone;
      links[left].second = links[right].second;
      if (links[left].second < count) links[links[left].second].first = left;
      consider(links[left].first);
      consider(left);
    }
    return ids;
  }

  Vocabulary vocabulary_;
  std::string continuation_;
  std::string ending_;
  std::optional<int32_t> unknown_;
  bool fuse_unknown_;
  bool byte_fallback_;
  bool whole_words_first_;
  std::unordered_map<uint64_t, Rule> rules_;
};

}  // namespace

WordModel make_bpe(const Description& description) { return Bpe(description); }

}  // namespace fettle::tokenizing
