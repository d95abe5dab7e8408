#pragma once

#include "core/base/finding.h"
#include "core/engine/layers/head.h"
#include "core/plan/objective_spec.h"

namespace fettle::engine {

inline constexpr const char* starting_outputs_array = "starting_outputs";

/// How a model did on the validation rows.
struct Evaluation {
  Json fields;                     ///< Of the `eval` event: `metrics`, and any of the task's own.
  std::optional<Finding> warning;  ///< That the model has stopped telling rows apart.
};

/// The worker's half of a task: its head and its loss.
///
/// A step's loss is the sum over its micro-batches, divided once by the step's normalizer. That makes it the loss which
/// `transformers` gives the step as one batch, however the examples are dealt.
class Objective {
 public:
  virtual ~Objective() = default;

  virtual const Head& head() const = 0;

  /// Whether one example's loss depends on the others of its step, as with in-batch negatives.
  virtual bool couples_examples() const { return false; }

  /// Whether its loss needs what the model gave for each example before training. The targets then have that as
  /// `starting_outputs_array`, and each row's outputs that `evaluate` gets are followed by it.
  virtual bool needs_starting_outputs() const { return false; }

  /// The right answers of some rows, as tensors on the device.
  virtual std::vector<Tensor> collate(const ExampleStore& targets, std::span<const int64_t> rows,
                                      at::Device device) const = 0;
  /// The head's outputs in fp32 and what `collate` gave → a scalar
  virtual Tensor summed_loss(const Tensor& outputs, const std::vector<Tensor>& targets) const = 0;
  /// The metrics that each step reports beside its loss.
  virtual std::vector<std::string> step_metrics() const { return {}; }
  /// [step metrics], summed as the loss is, and divided by the same normalizer.
  virtual Tensor summed_metrics(const Tensor& /*outputs*/, const std::vector<Tensor>& /*targets*/) const { return {}; }
  /// From all of a step's rows.
  virtual double normalizer(const TokenTable& tokens, const ExampleStore& targets,
                            std::span<const int64_t> rows) const = 0;

  virtual Evaluation evaluate(const ExampleStore& targets, const Ragged<float>& outputs, int64_t step,
                              int64_t total_steps) const = 0;

  /// For the quick audit: each row's outputs, from the other rows' answers. Features are [rows, width] and of unit
  /// length. `on_progress` gets a share from 0 to 1.
  virtual Tensor predict_from_others(const Tensor& features, const ExampleStore& targets,
                                     const std::function<void(double)>& on_progress) const = 0;

  /// The frozen backbone's last hidden states for some examples, each as [tokens, hidden].
  using HiddenStates = std::function<Ragged<float>(std::span<const int64_t> rows)>;
  /// The same for a head that answers for each token; nothing for any other.
  virtual std::optional<Ragged<float>> predict_tokens_from_others(
      const HiddenStates& /*hidden_of*/, const TokenTable& /*tokens*/, const ExampleStore& /*targets*/,
      const std::function<void(double)>& /*on_progress*/) const {
    return std::nullopt;
  }
};

/// What an objective is made from.
struct ObjectiveInputs {
  const ObjectiveSpec& spec;
  const Json& model_config;
  const BackboneSpec& backbone;
  std::optional<double> dropout;  ///< `model.dropout`.
  at::Device device;
};

/// From the list in `registry.cpp`.
std::unique_ptr<Objective> make_objective(const ObjectiveInputs& inputs);

}  // namespace fettle::engine
