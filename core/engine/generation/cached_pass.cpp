#include "core/engine/generation/cached_pass.h"

#include <c10/core/GradMode.h>

#include "core/engine/kernels/few_rows.h"

namespace fettle::engine {
namespace {

int64_t cache_capacity(const LayerSpec& layer, int64_t tokens) {
  return layer.window < 0 ? tokens : std::min(tokens, layer.window + 1);
}

}  // namespace

SequenceCache make_cache(const ShardedModel& model, int64_t tokens) {
  SequenceCache cache;
  for (const LayerSpec& layer : model.spec.layers) {
    cache.emplace_back(model.spec.key_value_heads, cache_capacity(layer, tokens), model.spec.head_dim(),
                       at::device(model.group.device()).dtype(model.type));
  }
  return cache;
}

int64_t cache_bytes(const ShardedModel& model, int64_t tokens) {
  int64_t slots = 0;
  for (const LayerSpec& layer : model.spec.layers) slots += cache_capacity(layer, tokens);
  return 2 * slots * model.spec.key_width() * static_cast<int64_t>(c10::elementSize(model.type));
}

CachedPass::CachedPass(ShardedModel& model, const Head& head, Kernels kernels,
                       std::span<const Continuation> continuations, std::vector<const SequenceCache*> caches)
    : model_(model),
      head_(head),
      kernels_(kernels),
      batch_(continuations, model.spec, model.group.device()),
      caches_(std::move(caches)) {
  for (const Continuation& continuation : continuations) positions_.push_back(continuation.first_position);
}

void CachedPass::forward(int64_t block) {
  const c10::AutoGradMode no_graph(false);
  const FewRows few_rows(!reads_prompts() || block == model_.block_count() - 1);
  const auto attention_step = [this](int64_t layer, const AttentionInputs& inputs) {
    return reads_prompts() ? attend_prompts(layer, inputs) : attend_new_tokens(layer, inputs);
  };
  flowing_ = run_block({model_.spec, head_, model_.tuning, batch_, kernels_, false, attention_step}, block,
                       model_.block(block).weights, flowing_);
}

Tensor CachedPass::attend_prompts(int64_t layer, const AttentionInputs& inputs) const {
  const Sequences& prompts = batch_.tokens.sequences;
  for (int64_t i = 0; i < prompts.count(); ++i) {
    const auto own = [&](const Tensor& x) { return x.narrow(0, prompts.offsets[i], prompts.length(i)); };
    (*caches_[i])[layer].fill(own(inputs.k), own(inputs.v));
  }
  return attend(inputs.q, inputs.k, inputs.v, inputs.call, kernels_);
}

Tensor CachedPass::attend_new_tokens(int64_t layer, const AttentionInputs& inputs) const {
  std::vector<CachePlace> places;
  for (size_t i = 0; i < caches_.size(); ++i) places.push_back({&(*caches_[i])[layer], positions_[i]});
  return attend_to_cache(inputs.q, inputs.k, inputs.v, places, inputs.call.scale, kernels_);
}

}  // namespace fettle::engine
