#pragma once

#include "core/base/fields.h"
#include "core/metrics/scores.h"

namespace fettle {

/// A generated answer beside the one that the data gives.
struct ScoredAnswer {
  int64_t row = 0;  ///< Counts the file's data rows from 0.
  std::string prompt;
  std::string reference;
  std::string prediction = {};
  bool exact_match = false;  ///< Apart from white space at the ends.
  double similarity = 0;     ///< From 0 to 1: the F1 of the tokens' longest common subsequence, as in ROUGE-L.
  std::string finish_reason = {};

  FETTLE_FIELDS(row, prompt, reference, prediction, exact_match, similarity, finish_reason)
};

/// `exact_match`, with its interval. There must be an answer.
Scores scores_of(const std::vector<ScoredAnswer>& answers);

/// As JSON Lines.
void write_answers(const fs::path& file, const std::vector<ScoredAnswer>& answers);
/// Worst first. None if there is no such file.
std::vector<ScoredAnswer> read_answers(const fs::path& file);

}  // namespace fettle
