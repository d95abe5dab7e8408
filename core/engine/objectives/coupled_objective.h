#pragma once

#include "core/engine/objectives/objective.h"

namespace fettle::engine {

/// An objective in which an example's loss depends on the others of its step, as with in-batch negatives. Its head
/// gives one vector per row of tokens, and its loss sees those of the whole step, from all workers.
class CoupledObjective : public Objective {
 public:
  bool couples_examples() const final { return true; }

  /// The rows of tokens whose vectors a step of these examples needs.
  virtual std::vector<int64_t> rows_to_run(const ExampleStore& targets, std::span<const int64_t> examples) const = 0;
  /// The summed loss of `count` of the step's `examples`, from the `first` on. `vectors` are [rows to run, width].
  virtual Tensor partial_loss(const Tensor& vectors, int64_t examples, int64_t first, int64_t count) const = 0;

  std::vector<Tensor> collate(const ExampleStore& /*targets*/, std::span<const int64_t> /*rows*/,
                              at::Device /*device*/) const final {
    return {};
  }
  Tensor summed_loss(const Tensor& /*outputs*/, const std::vector<Tensor>& /*targets*/) const final {
    throw std::logic_error("A loss that couples examples cannot be summed over micro-batches");
  }
};

}  // namespace fettle::engine
