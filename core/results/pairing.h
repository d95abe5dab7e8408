#pragma once

#include "core/tasks/run_results.h"

namespace fettle {

/// An ended run, as far as a comparison needs it.
struct ComparedRun {
  /// Throws if the run has no results.
  ComparedRun(const RunFolder& run, Config config);

  RunResults results;
  Config config;
  Edits edits;
  double started;  ///< Unix seconds.
};

/// Two runs' answers to the validation rows that both have, each scored against the newer run's labels.
struct PairedRuns {
  std::unique_ptr<Scorer> first;
  std::unique_ptr<Scorer> other;
  size_t relabelled = 0;  ///< Rows whose label in the older run was another.
};

/// Nothing if the runs answer different questions, or share too few rows for that to be by design.
std::optional<PairedRuns> pair_runs(const ComparedRun& first, const ComparedRun& other);
/// Their `exact_match`, on the prompts to which both have generated an answer. Nothing if there are none.
std::optional<PairedRuns> pair_generated_answers(const ComparedRun& first, const ComparedRun& other);

}  // namespace fettle
