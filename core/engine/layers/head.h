#pragma once

#include "core/engine/layers/context.h"

namespace fettle::engine {

/// The rows of the last layer's output that a head needs. That layer skips work on the others.
enum class HeadReads {
  every_token,
  first_token,            ///< Of each sequence, in an encoder. The head may still be given every token.
  last_token,             ///< Of each sequence, in a decoder: `Batch::last`.
  before_trained_tokens,  ///< In a decoder: `Batch::trained.before`.
};

/// What a task puts on top of the last layer.
class Head {
 public:
  virtual ~Head() = default;

  virtual BlockParameters parameters() const = 0;
  virtual HeadReads reads() const = 0;
  /// The length of an output vector.
  virtual int64_t width() const = 0;
  /// How many of those a sequence gets.
  virtual int64_t vectors_for(int64_t /*tokens*/) const { return 1; }
  /// Whether Longformer's first token sees, and is seen by, every other.
  virtual bool has_global_token() const { return true; }

  /// [rows that it reads, hidden] → [vectors, width]
  virtual Tensor forward(LayerContext& context, const Batch& batch, const Tensor& hidden,
                         const BlockWeights& weights) const = 0;
};

}  // namespace fettle::engine
