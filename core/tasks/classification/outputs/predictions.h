#pragma once

#include "core/metrics/scorer.h"
#include "core/tasks/classification/outputs/problem_type.h"
#include "core/tasks/classification/outputs/targets.h"

namespace fettle::classification {

/// One row's probabilities, or for regression its values.
std::vector<float> scores_of(ProblemType type, std::span<const float> logits);

/// The first of the highest.
size_t best_of(std::span<const float> scores);
/// Of the classes that reach their threshold, else of those that have none (0), else of all. There may be no
/// thresholds.
size_t best_class(std::span<const float> scores, std::span<const double> thresholds);

/// One row's cross-entropy; among several labels, its mean over them.
double loss_of(ProblemType type, std::span<const float> logits, const Target& target);
/// In ascending order. Among several labels, each counts from its threshold up, by default 0.5.
std::vector<int32_t> predicted_labels(ProblemType type, std::span<const float> logits,
                                      std::span<const double> thresholds);

/// A model's outputs for some rows, beside the right answers.
struct Predictions {
  /// Its loss is the plain one, with no class weights or smoothing. Among several labels, each counts from its
  /// threshold up, by default 0.5.
  std::unique_ptr<Scorer> scorer(std::span<const double> thresholds = {}) const;

  /// `metrics`, and for several labels `tuned_metrics` with the `thresholds` that give each label its highest F1.
  Json evaluate() const;

  size_t outputs() const { return logits[0].size(); }

  ProblemType type;
  const Ragged<float>& logits;
  const ExampleStore& targets;
};

}  // namespace fettle::classification
