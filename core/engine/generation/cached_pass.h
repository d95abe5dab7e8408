#pragma once

#include "core/engine/architectures/backbone.h"
#include "core/engine/distributed/sharded_model.h"
#include "core/engine/kernels/cached_attention.h"
#include "core/engine/train/block_pass.h"

namespace fettle::engine {

/// One sequence's keys and values, by layer.
using SequenceCache = std::vector<LayerCache>;

/// For a sequence of which the model will read at most `tokens`.
SequenceCache make_cache(const ShardedModel& model, int64_t tokens);
int64_t cache_bytes(const ShardedModel& model, int64_t tokens);

/// A forward pass that keeps keys and values. It reads either whole prompts, packed as in training, or one further
/// token of each sequence.
class CachedPass : public BlockPass {
 public:
  /// There is a cache for each continuation. The head and the caches must outlive the pass.
  CachedPass(ShardedModel& model, const Head& head, Kernels kernels, std::span<const Continuation> continuations,
             std::vector<const SequenceCache*> caches);

  void forward(int64_t block) override;
  Tensor outputs() const override { return flowing_.hidden; }
  void set_output_gradient(const Tensor& /*grad*/) override {}
  void backward(int64_t /*block*/) override { TORCH_CHECK(false, "Generation has no backward pass"); }

 private:
  bool reads_prompts() const { return positions_.front() == 0; }
  Tensor attend_prompts(int64_t layer, const AttentionInputs& inputs) const;
  Tensor attend_new_tokens(int64_t layer, const AttentionInputs& inputs) const;

  ShardedModel& model_;
  const Head& head_;
  Kernels kernels_;
  Batch batch_;
  std::vector<const SequenceCache*> caches_;
  std::vector<int64_t> positions_;
  Activations flowing_;
};

}  // namespace fettle::engine
