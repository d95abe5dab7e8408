#pragma once

#include "core/data/token_cache.h"
#include "core/preflight/loaded_model.h"
#include "core/tables/read_table.h"
#include "core/tasks/task.h"
#include "core/workers/scratch_job.h"

namespace fettle {

/// A trained model. Its worker starts with the first texts and stays, so that later ones are answered at once.
class Predictor {
 public:
  /// `model` is a run, a folder or a Hub name. `config` may give the columns, a file's dialect and one device.
  Predictor(const std::string& model, const Config& config, const OnProgress& on_progress);

  /// How a file of texts is read, and which of its columns the model gets.
  ReadOptions read_options() const;
  /// `found` gains a warning if a column had to be guessed.
  Columns choose_columns(const Table& table, Findings& found) const;
  /// Whether training gave the model pairs of texts. Of a model from elsewhere, that is not known.
  std::optional<bool> was_trained_on_pairs() const;
  /// The worker then loads the model while the caller does something else.
  void start_worker();
  /// The same with another head than the task's usual one. It must be the first to start.
  void start_worker(const ObjectiveSpec& objective);
  /// For a caller with long pauses between texts. Throws if the worker has failed meanwhile.
  void check_worker();
  /// As after a failure. The next texts start a new one.
  void end_worker();
  Ragged<float> logits_of(const std::vector<TextPair>& texts);
  /// The same for a file of tokens, as `Task::tokenize` makes it.
  Ragged<float> outputs_of(const fs::path& token_file);
  /// The same for some of `total` rows, of which `done` have been answered. Progress counts them all.
  Ragged<float> outputs_of_part(const ExampleStore& tokens, size_t done, size_t total);

  const Task& task() const { return *task_; }
  const TaskPointer& shared_task() const { return task_; }
  const LoadedModel& model() const { return model_; }
  const Config& config() const { return config_; }
  const Truncation& truncation() const { return truncation_; }
  const std::string& device() const { return device_; }
  const OnProgress& on_progress() const { return on_progress_; }

 private:
  fs::path tokens_file() const { return (job_->folder() / "tokens").concat(scratch_extension); }
  fs::path logits_file() const { return (job_->folder() / "logits").concat(scratch_extension); }
  fs::path requests_file() const { return job_->folder() / "requests"; }
  /// Has it answer the `rows` in the file of tokens. Progress also counts those that come before and after.
  Ragged<float> ask_worker(size_t rows, size_t before = 0, size_t after = 0);

  Config config_;
  OnProgress on_progress_;
  LoadedModel model_;
  TaskPointer task_;
  Json trained_;  ///< How training read its texts; null for a model from elsewhere.
  Truncation truncation_;
  std::string device_;
  std::unique_ptr<ScratchJob> job_ = std::make_unique<ScratchJob>();
  Descriptor requests_;
};

}  // namespace fettle
