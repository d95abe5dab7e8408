#pragma once

#include <optional>

#include "core/base/finding.h"
#include "core/metrics/intervals.h"

namespace fettle {

/// Below this, an accuracy's interval can be more than 20 points wide.
inline constexpr int64_t few_scored_rows = 100;

/// A model's metrics on one set of rows, with all that is needed to judge them.
struct Scores {
  /// A run's summary holds two sets. Every other file or answer holds one, with a plain `rows`.
  enum class Keys { plain, validation, test };

  /// With intervals, and no baselines yet.
  static Scores of(const Scorer& scorer);
  /// Whatever the summary lacks stays empty.
  static Scores in(const Json& summary, Keys keys = Keys::plain);
  /// The fields of a summary.
  Json to_json(Keys keys = Keys::plain) const;

  std::optional<Interval> interval(const std::string& metric) const;
  /// A note if the rows are too few to go by.
  Findings caveats() const;

  int64_t rows = 0;
  Json metrics = Json::object();
  Json intervals = Json::object();  ///< `[low, high]` by metric.
  /// By name, `commonest` or `mean` and then `word_counts`: `{ "metrics", "intervals", "fitted_on" }`, and for a
  /// constant also its `answer`. `fitted_on` is `training`, or `folds` where only the scored rows were to be had.
  Json baselines = Json::object();
};

/// What a baseline is called, marked for translation.
const char* baseline_label(std::string_view name);

}  // namespace fettle
