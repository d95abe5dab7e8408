#pragma once

#include "core/search/space.h"
#include "core/search/study.h"

/// Successive halving. Every candidate trains for a ninth of its own steps, the best third of them for a third, and
/// the best third of those to the end. The study's first trial has the default settings, and is never ended early.
namespace fettle {

inline constexpr int64_t most_trials = 200;

/// A search's `Study::plan`.
struct SearchPlan {
  SearchSpace space;
  uint64_t seed = 0;
  int64_t candidates = 0;        ///< The most that are drawn. With a limit on time, that decides.
  bool default_competes = true;  ///< Its settings lie within the space.
  uint64_t drawn = 0;
  bool is_closed = false;  ///< No more candidates come.

  FETTLE_FIELDS(space, seed, candidates, default_competes, drawn, is_closed)
};

/// See `StudyKind::plan`. It reads and writes no file.
void plan_halving(Study& study);

/// Whether `a` has the better score by the study's metric. One without a score comes last.
bool is_ahead(const Study& study, const Trial& a, const Trial& b);

}  // namespace fettle
