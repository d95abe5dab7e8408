#pragma once

#include "core/data/word_index.h"
#include "core/metrics/ranking.h"
#include "core/predict/predictor.h"
#include "core/tasks/searching.h"

namespace fettle {

/// Searches a collection of passages with one model: by vectors, or by reranking the results of a search by words.
class Retriever {
 public:
  /// `corpus` is whatever `data.train` can name, or a run, which stands for its training data. An embedding model reads
  /// every passage here, unless the cache has its vectors. `found` gains warnings.
  Retriever(Predictor& predictor, const fs::path& corpus, Findings& found);
  Retriever(const Retriever&) = delete;
  Retriever& operator=(const Retriever&) = delete;

  size_t passages() const { return passages_.rows(); }
  /// `results`, each with `id`, `score` and `text`, best first. A reranker adds `by_words`: those that it started from.
  Json search(std::string_view query, size_t count);

 private:
  void embed_passages();
  Json described(std::span<const Hit> hits) const;

  Predictor& predictor_;
  const Embeds* embeds_;  ///< Null for a reranker.
  Table passages_;
  Ragged<float> vectors_;
  std::optional<VectorSearch> by_vectors_;
  std::optional<WordIndex> by_words_;
};

}  // namespace fettle
