#include "core/engine/architectures/backbone.h"

namespace fettle::engine {

Activations run_block(const Pass& pass, int64_t block, const BlockWeights& weights, const Activations& input) {
  LayerContext context(block, pass.kernels, pass.training, pass.tuning.lora_scale());
  const auto backbone = (pass.spec.is_decoder() ? make_decoder : make_encoder)(pass, weights, context);
  if (block == 0) return backbone->embeddings();
  if (block <= pass.spec.layer_count()) return backbone->layer(input);
  const Tensor hidden = backbone->norm(input.hidden, Part::final_norm);
  return {pass.head.forward(context, pass.batch, hidden, weights).to(at::kFloat), {}};
}

}  // namespace fettle::engine
