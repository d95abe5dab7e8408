#pragma once

#include <cstdint>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace fettle {

/// Search by words, with Lucene's BM25. Words are those of `word_hashes`; there is no stemming.
class WordIndex {
 public:
  explicit WordIndex(const std::vector<std::string_view>& texts);

  /// One for each text; 0 where it has none of the query's words.
  std::vector<float> scores(std::string_view query) const;

 private:
  struct Posting {
    uint32_t text;
    uint32_t count;
  };

  std::unordered_map<uint64_t, std::vector<Posting>> postings_;
  std::vector<float> lengths_;
  float mean_length_ = 0;
};

}  // namespace fettle
