#pragma once

#include "core/engine/layers/head.h"

namespace fettle::engine {

/// What flows from one block to the next.
struct Activations {
  Tensor hidden;    ///< [tokens, hidden]; one row per sequence once the head needs no more; logits after the head.
  Tensor relative;  ///< The table of relative positions that all layers share, if the family has one.
};

/// One micro-batch's way through the model.
struct Pass {
  const BackboneSpec& spec;
  const Head& head;
  const Tuning& tuning;
  const Batch& batch;
  Kernels kernels;
  bool training;
};

/// Block 0 is the embeddings, the last is the head, and the layers lie between. Running a block again from the same
/// seed of the device's generator gives the same result, dropout included.
Activations run_block(const Pass& pass, int64_t block, const BlockWeights& weights, const Activations& input);

}  // namespace fettle::engine
