#include "core/engine/train/eager_pass.h"

#include <c10/core/GradMode.h>
#include <utility>
#include "core/base/random.h"
#include "core/engine/device.h"
#include "core/engine/kernels/autograd.h"

namespace fettle::engine {
namespace {

/// Cuts the graph, so that each block has one of its own.
Tensor leaf(const Tensor& x, bool needs_grad) { return x.defined() ? x.detach().requires_grad_(needs_grad) : x; }

Tensor grad_of(const Tensor& x) { return x.defined() ? x.grad() : x; }

}  // namespace

EagerPass::EagerPass(ShardedModel& model, Kernels kernels, bool training, Batch batch)
    : model_(model), kernels_(kernels), training_(training), batch_(std::move(batch)), saved_(model.block_count()) {}

void EagerPass::forward(int64_t block) {
  seed(block);
  launch_forward(block);
}

void EagerPass::backward(int64_t block) {
  seed(block);
  launch_backward(block);
}

void EagerPass::seed(int64_t block) const {
  if (training_) seed_generator(model_.group.device(), mix(batch_.key, block));
}

Activations EagerPass::run(int64_t block, const Activations& input, bool with_graph) {
  const c10::AutoGradMode mode(with_graph);
  return run_block({model_.spec, model_.head, model_.tuning, batch_, kernels_, training_}, block,
                   model_.block(block).weights, input);
}

void EagerPass::launch_forward(int64_t block) {
  const int64_t lowest = model_.lowest_trained_block();
  if (!training_ || block < lowest) {
    flowing_ = run(block, flowing_, false);
    return;
  }
  Saved& saved = saved_[block];
  saved.input = {leaf(flowing_.hidden, block > lowest), leaf(flowing_.relative, block > lowest && lowest == 0)};
  // The head's backward comes next, so recomputing it would save nothing.
  const bool keeps_graph = !model_.placement.recompute_activations || block == model_.block_count() - 1;
  flowing_ = run(block, saved.input, keeps_graph);
  if (keeps_graph) saved.output = flowing_;
}

void EagerPass::launch_backward(int64_t block) {
  Saved saved = std::exchange(saved_[block], {});
  if (!saved.output.hidden.defined()) saved.output = run(block, saved.input, true);
  // A layer passes the relative table on as it came, so that table's gradient adds up on the way down.
  backpropagate({saved.output.hidden, saved.output.relative}, {flowing_.hidden, flowing_.relative});
  flowing_ = {grad_of(saved.input.hidden), grad_of(saved.input.relative)};
}

}  // namespace fettle::engine
