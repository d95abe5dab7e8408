#pragma once

#include "core/engine/layers/head.h"
#include "core/models/sentence_settings.h"

namespace fettle::engine {

/// Gives one vector per sequence, as the pooling of `sentence-transformers` does.
class PoolingHead : public Head {
 public:
  /// `carried` are parameters that it does not use, and that the saved model should still have.
  PoolingHead(VectorPooling pooling, const BackboneSpec& backbone, BlockParameters carried = {});

  BlockParameters parameters() const override { return carried_; }
  HeadReads reads() const override { return reads_; }
  int64_t width() const override { return width_; }
  Tensor forward(LayerContext& context, const Batch& batch, const Tensor& hidden,
                 const BlockWeights& weights) const override;

 private:
  VectorPooling pooling_;
  BlockParameters carried_;
  HeadReads reads_;
  int64_t width_;
};

/// [rows, width] → the same, with each row of length 1
Tensor unit_rows(const Tensor& vectors);

}  // namespace fettle::engine
