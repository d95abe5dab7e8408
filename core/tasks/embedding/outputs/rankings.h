#pragma once

#include <cmath>

#include "core/examples/example_store.h"
#include "core/metrics/ranking.h"
#include "core/metrics/scorer.h"
#include "core/models/parameters.h"

/// How a model's outputs become a ranking for each query, in the worker as in the supervisor.
namespace fettle::embedding {

/// What a row of the token file is. Those that are scored come first, so they have the same numbers among the outputs.
enum class RowKind : uint8_t {
  query,      ///< A scored one. For a reranker, the first of the query's candidates.
  candidate,  ///< A passage that all queries search; for a reranker, a later candidate of the last query.
  trained,    ///< A training example.
  passage,    ///< One that only training reads.
};

inline constexpr const char* kinds_array = "kinds";
/// int32, for a query: the row of each relevant passage, or -1 for one that cannot be found.
inline constexpr const char* relevant_array = "relevant";
/// float, for a query: the grades of those. For a reranker's training example: 1 or 0.
inline constexpr const char* grades_array = "grades";
/// int32, for a row with a passage: its number in the `Collection`. For an embedding model's training example: the
/// place of its query among the training rows, and its passage's number.
inline constexpr const char* numbers_array = "numbers";

/// How one query did. As a row of floats, it is what the `Task` knows as a row's outputs.
struct Ranking {
  struct Result {
    int64_t passage;
    float score;
    float grade;
  };

  /// `scores` are the candidates', and `relevant` has places among them, or -1. A result's `passage` is such a place.
  static Ranking of(std::span<const float> scores, std::span<const int32_t> relevant, std::span<const float> grades);
  static Ranking in(std::span<const float> outputs);
  std::vector<float> to_outputs() const;
  /// `loss` if there is one, `rank` and the metrics.
  Json to_json() const;

  float loss = NAN;
  int64_t rank = 0;  ///< Of the first relevant passage, from 1; 0 if none is among the candidates.
  float ndcg = 0;
  float reciprocal_rank = 0;
  float recall = 0;
  std::vector<Result> results = {};  ///< The first ten.
};

/// How an embedding model compares two vectors.
struct Similarity {
  bool by_cosine = true;
  double scale = 20;  ///< Turns it into a logit.
};

/// One row for each query of `layout`, whose first rows the outputs are of. The loss is each relevant passage's
/// cross-entropy against all that are not relevant.
Ragged<float> rank_by_vectors(const ExampleStore& layout, const Ragged<float>& vectors, Similarity similarity);
/// The same for a reranker. The loss is the candidates' binary cross-entropy.
Ragged<float> rank_by_logits(const ExampleStore& layout, const Ragged<float>& logits);

/// Of values as `Ranking::to_json` gives them. Every query counts the same.
std::unique_ptr<Scorer> ranking_scorer(const std::vector<Json>& rankings);
Json ranking_metrics(const Ragged<float>& rankings);

/// What `transformers` expects in a bare encoder of BERT's kin, though no embedding uses it.
BlockParameters pooler_parameters(const BackboneSpec& backbone);

}  // namespace fettle::embedding
