#pragma once

#include <cstdint>
#include <span>
#include <vector>

/// Searching by scores, and how well that went.
namespace fettle {

/// The 10 of `ndcg_10`, `mrr_10` and `recall_10`.
inline constexpr size_t ranking_depth = 10;

struct Hit {
  int64_t index;
  float score;
};

/// The highest scores, best first. Of equal ones the earlier wins.
std::vector<Hit> best_hits(std::span<const float> scores, size_t count);

/// One query's scores, as trec_eval has them: `ndcg_cut_10`, `recip_rank` of the first ten, and `recall_10`.
struct RankingScores {
  /// `found` has the grade of each result in order, and `relevant` those of all relevant documents, in any order.
  RankingScores(std::span<const float> found, std::vector<float> relevant);

  double ndcg = 0;
  double reciprocal_rank = 0;
  double recall = 0;
};

/// Compares a query with every vector of a collection, which must outlive it.
class VectorSearch {
 public:
  /// `vectors` are [rows, width]. Without `by_cosine`, a score is the dot product.
  VectorSearch(std::span<const float> vectors, int64_t width, bool by_cosine);

  std::vector<float> scores(std::span<const float> query) const;

 private:
  float scale_of(std::span<const float> vector) const;

  std::span<const float> vectors_;
  bool by_cosine_;
  std::vector<float> scales_;
};

}  // namespace fettle
