#pragma once

#include <QString>

#include "core/runs/history.h"
#include "core/tasks/calibration.h"
#include "core/tasks/classification/analysis.h"

/// What a classifier's results show. It is worked out in the background.
namespace fettle::ui {

struct ResultsAnalysis {
  explicit ResultsAnalysis(const RunResults& stored);

  /// The cell of a row's given or predicted answer.
  QString answer_in_words(size_t row, size_t column) const;

  classification::ScoredRows results;
  std::vector<size_t> mistakes;
  std::vector<ConfusionCounts> label_counts;
  std::vector<double> mean_errors;  ///< By label, for a regression.
  classification::Confusions confusions;
  std::vector<std::pair<size_t, size_t>> confused_pairs;  ///< Given and predicted, the most frequent first.
  bool is_validation;                ///< Only those rows are in the inspector, and only they may choose anything.
  std::optional<JudgedRows> judged;  ///< Nothing for a regression.
  Json calibration;                  ///< As it was stored with these rows, if it was.
};

/// Whether the model's confidence holds on these rows.
struct ConfidenceAnalysis {
  /// `state` is that of `ModelAdjustments`, or null.
  ConfidenceAnalysis(const ResultsAnalysis& all, const Json& state);

  Adjustments applied;
  std::optional<double> temperature;  ///< Nothing for a model from elsewhere.
  std::optional<double> cutoff;       ///< The model's own, applied or not.
  double error_before = 0;
  double error_after = 0;
  Curve before;  ///< The share that is right, by confidence.
  Curve after;
  std::vector<Answered> answered;  ///< Under what is applied.
  Curve accuracy;                  ///< The same, by the share of the rows.
  Scores under_thresholds;         ///< Empty if none are applied.
};

/// The same for one label.
struct LabelAnalysis {
  LabelAnalysis(const ResultsAnalysis& all, size_t label);

  size_t label;
  std::vector<size_t> mistakes;
  Curve precision;
  Curve recall;
  Curve predicted;  ///< By the given value, for a regression.
  Curve ideal;
};

}  // namespace fettle::ui
