#include "core/engine/train/cached_executor.h"

#include "core/engine/device.h"
#include "core/engine/kernels/autograd.h"
#include "core/engine/train/eager_pass.h"
#include "core/engine/train/layer_loop.h"

namespace fettle::engine {
namespace {

/// The most similarities at a time, so that the loss does not take memory by the square of the batch size.
constexpr int64_t most_similarities = 4 << 20;

Tensor places_in_step(const MicroBatch& batch, at::Device device) {
  std::vector<int64_t> places;
  for (const PlannedExample& example : batch) places.push_back(example.place);
  return upload(places, device);
}

}  // namespace

std::optional<std::string> CachedExecutor::run(const StepPlan& plan, int64_t examples, double factor,
                                               const Tensor& sums) {
  const at::Device device = model_.group.device();
  const std::vector<MicroBatch>& batches = plan.micro_batches(model_.group.rank());
  const LayerLoop::MakePass make_pass = [&](const MicroBatch& batch) {
    return std::make_shared<EagerPass>(model_, kernels_, true, Batch(tokens_, batch, model_.spec, device));
  };
  // Each worker fills in its own rows, so the sum holds them all.
  const Tensor vectors = zeros({plan.examples(), model_.head.width()}, device);
  const auto store = [&](const MicroBatch& batch) {
    return [&](const Tensor& outputs) { return vectors.index_copy_(0, places_in_step(batch, device), outputs); };
  };
  std::optional<std::string> memory_error;
  {
    LayerLoop ahead(model_, false, make_pass);
    for (const MicroBatch& batch : std::span(batches).subspan(1)) ahead.forward(batch, store(batch));
    memory_error = ahead.memory_error();
  }
  // The first micro-batch is a full one, so keeping it saves the most.
  LayerLoop loop(model_, true, make_pass);
  loop.run_blocks(batches[0]);
  loop.read_outputs(store(batches[0]));
  model_.group.sum(vectors)();

  Tensor gradients;
  loop.retry_after_oom([&] { gradients = vector_gradients(vectors, examples, factor, sums[0]); });
  for (const MicroBatch& batch : batches) {
    if (&batch != &batches.front()) loop.run_blocks(batch);
    loop.use_outputs([&](const Tensor& outputs) {
      return outputs.mul(gradients.index_select(0, places_in_step(batch, device))).sum();
    });
    loop.backward(&batch == &batches.back());
  }
  return memory_error ? memory_error : loop.memory_error();
}

Tensor CachedExecutor::vector_gradients(const Tensor& vectors, int64_t examples, double factor,
                                        const Tensor& loss) const {
  const Tensor all = vectors.detach().requires_grad_(true);
  const int64_t at_a_time = std::max<int64_t>(most_similarities / vectors.size(0), 1);
  for (int64_t first = 0; first < examples; first += at_a_time) {
    model_.group.heartbeat().tick("forward");
    const Tensor sum = objective_.partial_loss(all, examples, first, std::min(at_a_time, examples - first));
    if (model_.group.rank() == 0) loss.add_(sum.detach());
    backpropagate({sum}, {sum.new_full({}, factor)});
  }
  return all.grad();
}

}  // namespace fettle::engine
