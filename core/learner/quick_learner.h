#pragma once

#include <optional>

#include "core/vectors/vectors.h"

/// A classifier on frozen vectors, which is fitted anew after every label. All of it is plain values and functions, for
/// any thread.
namespace fettle {

/// What the learner learns from.
struct LabelledVectors {
  int64_t class_count = 0;
  Vectors vectors = {};
  std::vector<int32_t> classes = {};  ///< One for each row of `vectors`.
  /// The vectors of the classes' names (see `name_as_text`), which count as examples: a row for each class, or no rows.
  /// A row of zeros stands for a name that says nothing.
  Vectors names = {};
};

/// logits = weights · vector + bias. A class with neither rows nor a name is never predicted.
struct LinearHead {
  int64_t class_count() const { return std::ssize(bias); }
  /// [rows, classes], for rows of the weights' width, end to end.
  std::vector<float> logits(std::span<const float> rows) const;
  /// The same as probabilities.
  std::vector<float> probabilities(std::span<const float> rows) const;

  Vectors weights = {};  ///< A row for each class, not of unit length.
  std::vector<float> bias = {};
};

struct AccuracyEstimate {
  double accuracy = 0;
  double low = 0;  ///< Of a 95 % interval.
  double high = 0;
  int64_t rows = 0;  ///< The labelled rows that were left out for it.
};

/// The two likeliest classes of a row.
struct Guess {
  int32_t best = 0;
  int32_t second = 0;
  float confidence = 0;  ///< The probability of `best`.
  float margin = 0;      ///< By how much that exceeds the probability of `second`.
};

class QuickLearner {
 public:
  /// Fits it, and scales its logits so that its confidence holds on rows that were left out. Any number of rows will
  /// do, none too.
  explicit QuickLearner(const LabelledVectors& labelled);

  const LinearHead& head() const { return head_; }
  /// For every row, on every core.
  std::vector<Guess> guess(const Vectors& rows) const;
  /// The accuracy to expect on the rows that `guesses` are for. Nothing while there are too few labels to tell.
  std::optional<AccuracyEstimate> estimate(std::span<const Guess> guesses) const;

 private:
  LinearHead head_;
  int64_t held_out_rows_ = 0;
  double sharpness_error_ = 0;
};

/// A label as an example of its class: `card_arrival` becomes "card arrival". Empty for a name that says nothing about
/// its texts, such as `3` or `LABEL_3`.
std::string name_as_text(std::string_view label);

}  // namespace fettle
