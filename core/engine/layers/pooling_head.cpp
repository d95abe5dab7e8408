#include "core/engine/layers/pooling_head.h"

#include <ATen/ops/cat.h>

#include "core/engine/layers/pooling.h"

namespace fettle::engine {
namespace {

/// [tokens, hidden] in fp32 → [sequences, hidden]
Tensor pool_tokens(const std::string& mode, const Tensor& x, const Batch& batch) {
  if (mode == "cls") return first_tokens(x, batch);
  if (mode == "lasttoken") return x.index_select(0, batch.cls_indices.add(batch.lengths).sub(1));
  if (mode == "mean") return mean_of_tokens(x, batch);
  const Tensor lengths = batch.lengths.to(at::kFloat).unsqueeze(1);
  if (mode == "mean_sqrt_len_tokens") return mean_of_tokens(x, batch).mul(lengths.sqrt());
  if (mode == "max") {
    return x.new_full({lengths.size(0), x.size(1)}, -INFINITY)
        .scatter_reduce(0, batch.sequence_ids.unsqueeze(1).expand_as(x), x, "amax");
  }
  // A token weighs as much as its place, counted from 1. Those weights have a mean of (length + 1) / 2.
  const Tensor starts = batch.cls_indices.index_select(0, batch.sequence_ids);
  const Tensor places = starts.new_ones({x.size(0)}).cumsum(0).sub(starts);
  return mean_of_tokens(x.mul(places.unsqueeze(1)), batch).div(lengths.add(1).div(2));
}

}  // namespace

PoolingHead::PoolingHead(VectorPooling pooling, const BackboneSpec& backbone, BlockParameters carried)
    : pooling_(std::move(pooling)),
      carried_(std::move(carried)),
      reads_(!backbone.is_decoder() && pooling_.modes == std::vector<std::string>{"cls"} ? HeadReads::first_token
                                                                                         : HeadReads::every_token),
      width_(pooling_.width(backbone.hidden)) {}

Tensor PoolingHead::forward(LayerContext& /*context*/, const Batch& batch, const Tensor& hidden,
                            const BlockWeights& /*weights*/) const {
  const Tensor x = hidden.to(at::kFloat);
  std::vector<Tensor> parts;
  for (const std::string& mode : pooling_.modes) parts.push_back(pool_tokens(mode, x, batch));
  const Tensor vectors = at::cat(parts, 1);  // [sequences, width]
  return pooling_.normalizes ? unit_rows(vectors) : vectors;
}

Tensor unit_rows(const Tensor& vectors) { return vectors.div(vectors.norm(2, {1}, true).clamp_min(1e-12)); }

}  // namespace fettle::engine
