#pragma once

#include "core/engine/layers/head.h"
#include "core/engine/layers/self_attention.h"

namespace fettle::engine {

/// What flows from one block to the next.
struct Activations {
  Tensor hidden;    ///< [tokens, hidden]; after the last layer, the rows that the head reads; then its outputs.
  Tensor relative;  ///< The table of relative positions that all layers share, if the family has one.
};

/// Attends in a decoder's layer, counted from 0. Queries and keys are normalized and rotated already.
/// q [tokens, heads, head_dim], k and v [tokens, key_value_heads, head_dim] → [tokens, heads, head_dim]
using AttentionStep = std::function<Tensor(int64_t layer, const AttentionInputs& inputs)>;

/// One micro-batch's way through the model.
struct Pass {
  const BackboneSpec& spec;
  const Head& head;
  const Tuning& tuning;
  const Batch& batch;
  Kernels kernels;
  bool training;
  AttentionStep attention_step = {};  ///< Takes the place of `attend`, as to keep keys and values in a cache.
};

/// Block 0 is the embeddings, the last is the head, and the layers lie between. Running a block again from the same
/// seed of the device's generator gives the same result, dropout included.
Activations run_block(const Pass& pass, int64_t block, const BlockWeights& weights, const Activations& input);

/// What the blocks of one architecture compute. One is made for each run of a block.
class Backbone {
 public:
  Backbone(const Pass& pass, const BlockWeights& weights, LayerContext& context)
      : pass_(pass), spec_(pass.spec), batch_(pass.batch), weights_(weights), context_(context) {}
  virtual ~Backbone() = default;

  virtual Activations embeddings() = 0;
  virtual Activations layer(const Activations& input) = 0;
  /// The part's norm of `x`, or `x` itself where the block has no such part.
  virtual Tensor norm(const Tensor& x, Part part) const = 0;

 protected:
  const LayerSpec& own_layer() const { return spec_.layers[context_.block - 1]; }
  bool is_last_layer() const { return context_.block == spec_.layer_count(); }

  const Pass& pass_;
  const BackboneSpec& spec_;
  const Batch& batch_;
  const BlockWeights& weights_;
  LayerContext& context_;
};

std::unique_ptr<Backbone> make_encoder(const Pass& pass, const BlockWeights& weights, LayerContext& context);
std::unique_ptr<Backbone> make_decoder(const Pass& pass, const BlockWeights& weights, LayerContext& context);

}  // namespace fettle::engine
