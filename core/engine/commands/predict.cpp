#include <fstream>

#include "core/engine/checkpoint/sources.h"
#include "core/engine/device.h"
#include "core/engine/objectives/objective.h"
#include "core/engine/reporter.h"
#include "core/engine/train/inference.h"
#include "core/engine/worker.h"
#include "core/examples/logits_file.h"

namespace fettle::engine {

void run(const PredictCommand& command) {
  Reporter reporter;
  try {
    ProcessGroup alone(open_device(command.device), reporter.heartbeat());
    const ModelFolder source(command.model);
    const auto objective =
        make_objective({command.objective, source.config, source.spec, std::nullopt, alone.device()});
    // Only what lies under adapters is quantized, and new ones change nothing.
    const Tuning tuning{
        .lora_rank = command.quantizes ? 1 : 0, .lora_alpha = 1, .trains = false, .quantizes = command.quantizes};
    // In fp32 on any device, so that a file gets the same answers everywhere.
    ShardedModel model(source.spec, objective->head(), tuning, {}, use_precision("fp32", alone.device()), alone);
    model.load(pretrained(source, true, 0));

    // The model stays loaded, and each line on this pipe says that there are new tokens.
    std::ifstream requests(command.requests);
    for (std::string line; std::getline(requests, line);) {
      const TokenTable tokens(command.tokens);
      std::vector<int64_t> rows(tokens.rows());
      std::iota(rows.begin(), rows.end(), 0);
      const int64_t budget = alone.device().is_cuda() ? 16384 : 2048;
      const auto on_progress = [&](int64_t done) {
        reporter.send(ProgressMessage{static_cast<double>(done) / static_cast<double>(rows.size())});
      };
      save_logits(command.logits, infer(model, Kernels::fast, tokens, rows, budget, on_progress), model.head.width());
      reporter.send(ProgressMessage{1, /*done=*/true});
    }
  } catch (const std::exception& error) {
    reporter.die_of(error);
  }
}

}  // namespace fettle::engine
