#pragma once

#include "core/engine/layers/head.h"
#include "core/engine/layers/linear.h"

namespace fettle::engine {

/// A language model's head, as generation needs it: the logits of the token after each sequence's last.
class LogitsHead : public Head {
 public:
  explicit LogitsHead(const BackboneSpec& spec) : parameters_(next_token_head(spec)), vocabulary_(spec.vocabulary) {}

  BlockParameters parameters() const override { return parameters_; }
  HeadReads reads() const override { return HeadReads::last_token; }
  int64_t width() const override { return vocabulary_; }

  Tensor forward(LayerContext& context, const Batch& /*batch*/, const Tensor& hidden,
                 const BlockWeights& weights) const override {
    return project(context, hidden, weights[Part::lm_head]);
  }

 private:
  BlockParameters parameters_;
  int64_t vocabulary_;
};

}  // namespace fettle::engine
