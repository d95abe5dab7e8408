#pragma once

#include "core/engine/train/train_step.h"

namespace fettle::engine {

/// One way to train.
struct Setting {
  Kernels kernels = Kernels::fast;
  std::string precision = "fp32";
  Placement placement = {};
  int64_t budget = 100000;
  double dropout = 0;
  int64_t lora_rank = 0;
  bool quantizes = false;
  /// Makes the run's `Capture`. Empty for no graphs.
  std::function<Capture(at::Device)> graphs = {};
  /// By default a run that falls back from graphs has failed.
  std::function<void(const Finding&)> warn = fail;
};

/// A random model on random rows, which needs no data and no network. An encoder classifies them, and a decoder
/// predicts their tokens.
class Trial {
 public:
  /// `model` is a `config.json`, and `lengths` are those of the rows, which every step uses.
  Trial(const Json& model, const std::vector<int64_t>& lengths);

  /// Calls `after_step` after each step, once the device has finished it.
  void run(const Setting& setting, ProcessGroup& group, int steps,
           const std::function<void(const StepResult&)>& after_step) const;

 private:
  friend class TrialRun;

  Json model_;
  BackboneSpec spec_;
  ExampleStore tokens_;
  Job job_;
};

/// A trial under way.
class TrialRun {
 public:
  TrialRun(const Trial& trial, const Setting& setting, ProcessGroup& group);

  /// Returns once the device has finished it.
  StepResult step(ControlFlags asked = {});
  /// The head's outputs for all rows.
  std::vector<float> outputs();
  /// Returns once every worker can read the checkpoint.
  void save(const fs::path& checkpoint);
  void resume(const fs::path& checkpoint);
  /// Waits for the weights that the last step sent.
  void finish();

 private:
  const Job job_;
  const BackboneSpec spec_;
  const Kernels kernels_;
  const std::unique_ptr<Objective> objective_;
  ShardedModel model_;
  const TokenTable tokens_;
  TrainStep train_step_;
  TrainState state_;
};

/// A small `config.json` that suits every family.
Json tiny_model(const std::string& family);
std::vector<std::string> precisions_of(at::Device device);
double tolerance_for(const std::string& precision);
/// The mean relative difference in the loss and the gradient norm.
double step_error(const StepResult& found, const StepResult& expected);

}  // namespace fettle::engine
