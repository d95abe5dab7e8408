#pragma once

#include "core/examples/example_store.h"
#include "core/plan/batching.h"
#include "core/plan/generation.h"
#include "core/plan/objective_spec.h"
#include "core/plan/run_spec.h"
#include "core/runs/run_folder.h"

namespace fettle {

/// All that a worker needs. The supervisor saves it in the run's folder, beside the examples' tokens.
struct Job {
  static Job load(const RunFolder& run);
  void save(const RunFolder& run) const;
  static fs::path tokens_file(const RunFolder& run) { return run.job() / "tokens.safetensors"; }

  /// Its examples are places in `train`.
  BatchSampler sampler()
      const;  /// The weights that the recipe `head_first` puts in place of the model's own, before the first step.
  static fs::path start_file(const RunFolder& run) { return run.job() / "start.safetensors"; }

  int64_t steps_per_epoch() const;
  int64_t total_steps() const;

  RunSpec spec;
  ObjectiveSpec objective;
  fs::path model_folder;
  std::optional<int64_t> padding_id = {};  ///< For a decoder that classifies, in place of what its config says.
  int64_t resume_step = 0;                 ///< The checkpoint to go on from; 0 for none.
  ExampleStore targets;                    ///< The right answers, with a row for each row of tokens.
  std::vector<int64_t> train;              ///< Rows of both.
  std::vector<int64_t> validation;
  std::vector<GenerationRequest> samples = {};  ///< Answered at each evaluation. Their ids count from 0.
  /// The run evaluates, saves and stops after this step; 0 for none. If there is one, any stop leaves a score.
  int64_t stop_step = 0;
  /// The steps of an epoch, where the batch size alone does not tell; else 0. See `BatchSampler`.
  int64_t epoch_steps = 0;
};

/// The step after which `share` of a run is done.
int64_t step_at_share(double share, int64_t total_steps);

}  // namespace fettle
