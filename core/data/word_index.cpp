#include "core/data/word_index.h"

#include <algorithm>
#include <cmath>

#include "core/data/words.h"

namespace fettle {

WordIndex::WordIndex(const std::vector<std::string_view>& texts) {
  double all_words = 0;
  for (uint32_t text = 0; text < texts.size(); ++text) {
    const std::vector<uint64_t> words = word_hashes(texts[text]);
    for (const uint64_t word : words) {
      std::vector<Posting>& own = postings_[word];
      if (own.empty() || own.back().text != text) own.push_back({text, 0});
      ++own.back().count;
    }
    lengths_.push_back(static_cast<float>(words.size()));
    all_words += lengths_.back();
  }
  mean_length_ = static_cast<float>(all_words / static_cast<double>(std::max<size_t>(texts.size(), 1)));
}

std::vector<float> WordIndex::scores(std::string_view query) const {
  constexpr float saturation = 1.2F;
  constexpr float length_weight = 0.75F;
  std::vector<float> all(lengths_.size());
  for (const uint64_t word : word_hashes(query)) {
    const auto found = postings_.find(word);
    if (found == postings_.end()) continue;
    const auto with_word = static_cast<float>(found->second.size());
    const float rarity = std::log1p((static_cast<float>(all.size()) - with_word + 0.5F) / (with_word + 0.5F));
    for (const Posting& posting : found->second) {
      const auto count = static_cast<float>(posting.count);
      const float length = 1 - length_weight + length_weight * lengths_[posting.text] / mean_length_;
      all[posting.text] += rarity * count / (count + saturation * length);
    }
  }
  return all;
}

}  // namespace fettle
