#include "core/engine/train/layer_loop.h"

#include <c10/core/GradMode.h>

#include "core/engine/device.h"
#include "core/engine/kernels/autograd.h"

namespace fettle::engine {

void LayerLoop::forward(const MicroBatch& entries, const std::function<Tensor(const Tensor&)>& use_logits) {
  run_blocks(entries);
  use_outputs(use_logits);
}

void LayerLoop::run_blocks(const MicroBatch& entries) {
  const int64_t head = model_.block_count() - 1;
  pass_.reset();
  if (!entries.empty() && !memory_error_) try_or_drop_batch([&] { pass_ = make_pass_(entries); });

  for (int64_t block = 0; block <= head; ++block) {
    make_ready(block, std::min(block + 1, head));
    // A head may add to its gradient on the way up, while it has the logits.
    if (training_ && block == head) retry_after_oom([&] { model_.block(head).each(&FlatParameters::open_gradients); });
    model_.group.heartbeat().tick(training_ ? "forward" : "evaluating");
    if (pass_) try_or_drop_batch([&] { pass_->forward(block); });
    if (block < head || !training_) model_.block(block).each(&FlatParameters::release);
  }
}

void LayerLoop::read_outputs(const std::function<void(const Tensor&)>& read) {
  if (pass_) try_or_drop_batch([&] { read(pass_->outputs()); });
}

void LayerLoop::use_outputs(const std::function<Tensor(const Tensor&)>& use_logits) {
  if (pass_) {
    try_or_drop_batch([&] {
      const Tensor logits = pass_->outputs().requires_grad_(training_);
      const Tensor objective = use_logits(logits);
      if (!training_) return;
      backpropagate({objective}, {objective.new_ones({})});
      pass_->set_output_gradient(logits.grad());
    });
  }
}

void LayerLoop::backward(bool last_micro_batch) {
  const int64_t head = model_.block_count() - 1;
  const int64_t lowest = model_.lowest_trained_block();
  // A table's gradient does not depend on its values, so the largest block seldom has to be gathered again.
  const bool tables_only = !model_.placement.recompute_activations && !model_.spec.has(Part::embedding_projection);
  const int64_t lowest_fetched = std::max<int64_t>(lowest, tables_only ? 1 : 0);
  for (int64_t block = head; block >= lowest; --block) {
    ShardedBlock& current = model_.block(block);
    if (block >= lowest_fetched) make_ready(block, std::max(block - 1, lowest_fetched));
    retry_after_oom([&] { current.each(&FlatParameters::open_gradients); });
    model_.group.heartbeat().tick("backward");
    if (pass_) try_or_drop_batch([&] { pass_->backward(block); });
    current.each(&FlatParameters::release);
    // The block above was reduced while this one computed. Waiting for it frees its whole gradient.
    if (block < head && model_.placement.zero_stage >= ZeroStage::zero2)
      model_.block(block + 1).each(&FlatParameters::await);
    current.reduce_gradients(last_micro_batch);
  }
  for (int64_t block = head; block >= lowest; --block) model_.block(block).each(&FlatParameters::await);
}

void LayerLoop::make_ready(int64_t block, int64_t next) {
  retry_after_oom([&] { model_.block(block).each(&FlatParameters::fetch); });
  model_.block(block).each(&FlatParameters::await);
  retry_after_oom([&] { model_.block(next).each(&FlatParameters::fetch); });
}

bool LayerLoop::try_or_drop_batch(const std::function<void()>& work) {
  try {
    work();
    return true;
  } catch (const std::exception& error) {
    if (!is_out_of_memory(error)) throw;
    pass_.reset();
    const std::string_view text = error.what();
    memory_error_ = text.substr(0, text.find('\n'));
    return false;
  }
}

void LayerLoop::retry_after_oom(const std::function<void()>& work) {
  if (!try_or_drop_batch(work)) work();
}

}  // namespace fettle::engine
