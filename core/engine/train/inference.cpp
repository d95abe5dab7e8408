#include "core/engine/train/inference.h"

#include "core/engine/device.h"
#include "core/engine/train/eager_pass.h"
#include "core/engine/train/executor.h"
#include "core/engine/train/layer_loop.h"

namespace fettle::engine {

Ragged<float> infer(ShardedModel& model, Kernels kernels, const TokenTable& tokens, std::span<const int64_t> rows,
                    int64_t budget, const std::function<void(int64_t)>& on_progress) {
  const int64_t rows_per_round = int64_t{512} * model.group.size();
  const int64_t width = model.head.width();
  const at::Device device = model.group.device();
  Ragged<float> logits;
  for (int64_t done = 0; done < std::ssize(rows);) {
    const auto round = rows.subspan(done, std::min(rows_per_round, std::ssize(rows) - done));
    const StepPlan plan(tokens, round, model.group.size(), budget);
    std::vector<int64_t> starts = {0};
    for (const int64_t row : round) {
      starts.push_back(starts.back());
      for (const SequenceSpan& sequence : tokens.sequences(row))
        starts.back() += model.head.vectors_for(sequence.length);
    }

    // Each worker fills in its own vectors, so the sum holds them all. The extra one says whether memory ran out.
    const Tensor results = zeros({starts.back() + 1, width}, device);
    LayerLoop loop(model, false, [&](const MicroBatch& batch) {
      return std::make_shared<EagerPass>(model, kernels, false, Batch(tokens, batch, model.spec, device));
    });
    for (const MicroBatch& batch : plan.micro_batches(model.group.rank())) {
      std::vector<int64_t> own;
      for (const PlannedExample& example : batch) {
        for (int64_t at = starts[example.place]; at < starts[example.place + 1]; ++at) own.push_back(at);
      }
      loop.forward(batch,
                   [&](const Tensor& computed) { return results.index_copy_(0, upload(own, device), computed); });
    }
    if (loop.memory_error()) results[-1].fill_(1);
    const Tensor host = model.group.sum(results)();
    const float* values = host.const_data_ptr<float>();
    if (values[starts.back() * width] > 0) {
      budget = budget_after_oom(plan, loop.memory_error());
      continue;
    }
    for (size_t i = 0; i < round.size(); ++i) logits.add({values + starts[i] * width, values + starts[i + 1] * width});
    done += std::ssize(round);
    if (on_progress) on_progress(done);
  }
  return logits;
}

}  // namespace fettle::engine
