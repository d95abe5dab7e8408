// A loaded language model that answers orders as they come.

#include <fcntl.h>

#include "core/base/line_reader.h"
#include "core/engine/checkpoint/sources.h"
#include "core/engine/generation/generator.h"
#include "core/engine/kernels/few_rows.h"
#include "core/engine/reporter.h"
#include "core/engine/selftest/start_up.h"
#include "core/engine/worker.h"

namespace fettle::engine {
namespace {

/// Such matrices stay in bf16, which halves what each token reads from memory and changes no result.
bool stores_matrices_in_bf16(const ModelFolder& model, const Head& head) {
  for (const BlockParameters& block : list_parameters(model.spec, {.trains = false}, head.parameters())) {
    for (const ParameterSpec& parameter : block) {
      const StoredTensor* stored = model.weights.find(parameter);
      if (parameter.shape.size() > 1 && (stored == nullptr || stored->dtype != "BF16")) return false;
    }
  }
  return true;
}

void serve_orders(Generator& generator, const Descriptor& pipe, Reporter& reporter) {
  for (LineReader orders(pipe.get()); !orders.ended(); reporter.heartbeat().tick()) {
    TokensMessage message;
    while (const auto line = orders.next(generator.idle() && message.tokens.empty() ? 0.1 : 0)) {
      auto order = Json::parse(*line).get<GenerationOrder>();
      if (order.start) generator.add(std::move(*order.start));
      if (const auto last = order.cancel ? generator.cancel(*order.cancel) : std::nullopt)
        message.tokens.push_back(*last);
    }
    if (!generator.idle()) std::ranges::copy(generator.step(), std::back_inserter(message.tokens));
    if (!message.tokens.empty()) reporter.send(message);
  }
}

}  // namespace

void run(const GenerateCommand& command) {
  Reporter reporter;
  try {
    const Descriptor pipe(::open(command.requests.c_str(), O_RDONLY | O_CLOEXEC));
    TORCH_CHECK(pipe, "Cannot open ", command.requests);
    ProcessGroup alone(open_device(command.device), reporter.heartbeat());
    const at::ScalarType type = use_precision(command.precision, alone.device());
    std::optional<ModelFolder> source(command.model);
    const LogitsHead head(source->spec);
    const Kernels kernels = trusted_kernels(source->spec, alone.device(), type, reporter);
    const bool narrow =
        type == at::kFloat && widens_as_it_reads(alone.device(), kernels) && stores_matrices_in_bf16(*source, head);
    ShardedModel model(source->spec, head, {.trains = false}, {}, type, alone, narrow);
    model.load(pretrained(*source, true, 0));
    source.reset();  // Gives back the file's pages.
    reporter.send(ProgressMessage{1, /*done=*/true});

    Generator generator(model, kernels, GenerationLimits::usual_on(alone.device()));
    serve_orders(generator, pipe, reporter);
  } catch (const std::exception& error) {
    reporter.die_of(error);
  }
}

}  // namespace fettle::engine
