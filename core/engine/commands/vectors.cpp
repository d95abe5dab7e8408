// What the frozen model makes of some texts, for the cache of vectors.

#include <numeric>

#include "core/engine/checkpoint/sources.h"
#include "core/engine/device.h"
#include "core/engine/layers/pooling_head.h"
#include "core/engine/reporter.h"
#include "core/engine/train/inference.h"
#include "core/engine/worker.h"
#include "core/examples/logits_file.h"

namespace fettle::engine {

void run(const VectorsCommand& command) {
  Reporter reporter;
  try {
    ProcessGroup alone(open_device(command.device), reporter.heartbeat());
    const ModelFolder source(command.model);
    const PoolingHead pooling({.modes = {command.first_token ? "cls" : "mean"}, .normalizes = true}, source.spec);
    // In fp32 on any device, since all devices share the cache.
    ShardedModel model(source.spec, pooling, {.trains = false}, {}, use_precision("fp32", alone.device()), alone);
    model.load(pretrained(source, false, 0));

    const TokenTable tokens(command.tokens);
    std::vector<int64_t> rows(tokens.rows());
    std::iota(rows.begin(), rows.end(), 0);
    const int64_t budget = alone.device().is_cuda() ? 16384 : 2048;
    const auto on_progress = [&](int64_t done) {
      reporter.send(ProgressMessage{static_cast<double>(done) / static_cast<double>(rows.size())});
    };
    save_logits(command.vectors, infer(model, Kernels::fast, tokens, rows, budget, on_progress), pooling.width());
  } catch (const std::exception& error) {
    reporter.die_of(error);
  }
}

}  // namespace fettle::engine
