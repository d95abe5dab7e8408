#pragma once

#include "core/engine/architectures/backbone.h"
#include "core/engine/distributed/sharded_model.h"
#include "core/engine/train/block_pass.h"

namespace fettle::engine {

/// Launches each kernel as it comes, with a separate autograd graph for each block.
class EagerPass : public BlockPass {
 public:
  EagerPass(ShardedModel& model, Kernels kernels, bool training, Batch batch);

  void forward(int64_t block) override;
  Tensor outputs() const override { return flowing_.hidden.detach(); }
  void set_output_gradient(const Tensor& grad) override { flowing_ = {grad, {}}; }
  void backward(int64_t block) override;

  // `forward` and `backward` in their two parts, of which a graph can hold only the second.
  void seed(int64_t block) const;
  void launch_forward(int64_t block);
  void launch_backward(int64_t block);

  Batch& batch() { return batch_; }

 private:
  struct Saved {
    Activations input;
    Activations output;  ///< Empty where the block is to be recomputed.
  };

  Activations run(int64_t block, const Activations& input, bool with_graph);

  ShardedModel& model_;
  Kernels kernels_;
  bool training_;
  Batch batch_;
  std::vector<Saved> saved_;
  Activations flowing_;  ///< Values on the way up, gradients on the way down.
};

}  // namespace fettle::engine
