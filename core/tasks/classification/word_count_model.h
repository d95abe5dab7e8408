#pragma once

#include <unordered_map>

#include "core/tasks/abilities.h"
#include "core/tasks/classification/outputs/problem_type.h"

namespace fettle::classification {

/// Logistic or least-squares regression on the counts of words, weighted by TF-IDF. Of large data it learns from a
/// seeded sample, so its time and memory have a limit.
class WordCountModel {
 public:
  /// `effort` scales the limit on time.
  WordCountModel(ProblemType type, size_t outputs, DatasetRows trained, double effort);

  /// Logits, or for a regression the values.
  std::vector<float> outputs_of(const Dataset& dataset, RowRef ref) const;

 private:
  /// Each word's number in the vocabulary, with its weight. The weights have unit length.
  using Features = std::vector<std::pair<uint32_t, float>>;

  void choose_vocabulary(const std::vector<std::vector<uint64_t>>& texts);
  Features features_of(const std::vector<uint64_t>& words) const;
  std::vector<float> forward(const Features& features) const;
  void start_from_means(DatasetRows sample);
  void descend(const Features& features, const std::vector<float>& target, float rate);

  ProblemType type_;
  std::unordered_map<uint64_t, uint32_t> vocabulary_;
  std::vector<float> rarity_;   ///< [words]: the inverse document frequency.
  std::vector<float> weights_;  ///< [words, outputs]
  std::vector<float> bias_;     ///< [outputs]
};

/// Each output's mean target.
std::vector<float> mean_targets(DatasetRows rows, size_t outputs);

}  // namespace fettle::classification
