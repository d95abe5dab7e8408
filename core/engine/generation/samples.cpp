#include "core/engine/generation/samples.h"

#include "core/engine/generation/generator.h"

namespace fettle::engine {

std::vector<Completion> complete_together(ShardedModel& model, Kernels kernels,
                                          const std::vector<GenerationRequest>& requests, int64_t budget) {
  GenerationLimits limits = GenerationLimits::usual_on(model.group.device());
  limits.prompt_tokens = budget;
  Generator generator(model, kernels, limits);
  if (model.group.rank() == 0) {
    for (const GenerationRequest& request : requests) generator.add(request);
  }
  std::vector<Completion> completions(requests.size());
  for (bool goes_on = true; goes_on;) {
    for (const GeneratedToken& step : generator.step()) completions[step.id].add(step);
    const Tensor busy = upload(std::vector{generator.idle() ? 0.F : 1.F}, model.group.device());
    goes_on = model.group.sum(busy)().item<float>() > 0;
  }
  return completions;
}

}  // namespace fettle::engine
