// Attention where no packed kernel can serve: tiles are gathered and padded for dense calls.

#include <ATen/ops/cat.h>
#include <ATen/ops/scaled_dot_product_attention.h>

#include "core/engine/device.h"
#include "core/engine/kernels/gathering.h"

namespace fettle::engine {
namespace {

/// Positions [tiles, queries] and [tiles, keys] → [tiles, 1, queries or 1, keys]
Tensor unseen_keys(const Tensor& query_positions, const Tensor& key_positions, const AttentionMask& mask) {
  const Tensor keys = key_positions.unsqueeze(1);
  Tensor unseen = keys.lt(0);
  if (mask.window >= 0) {
    const Tensor behind = query_positions.unsqueeze(2).sub(keys);
    Tensor far = behind.abs().gt(mask.window);
    if (mask.causal) far = far.logical_or(behind.lt(0));
    if (mask.global_first) far = far.logical_and(keys.ne(0));
    // Padding sees everything, because a query that sees nothing gives no number.
    unseen = unseen.logical_or(far).logical_and(query_positions.unsqueeze(2).ge(0));
  }
  return unseen.unsqueeze(1);
}

}  // namespace

Tensor attend_dense(const Tensor& q, const Tensor& k, const Tensor& v, const Attention& attention) {
  const Gathering plan = plan_gathering(attention);
  std::vector<int64_t> query_counts;
  std::vector<int64_t> key_counts;
  for (const Stack& stack : plan.stacks) {
    query_counts.push_back(stack.tiles * stack.queries);
    key_counts.push_back(stack.tiles * stack.keys);
  }
  const at::Device device = q.device();

  const auto queries = q.index_select(0, plan.query_rows).split_with_sizes(query_counts);
  const auto keys = repeat_heads(k, q.size(1)).index_select(0, plan.key_rows).split_with_sizes(key_counts);
  const auto values = repeat_heads(v, q.size(1)).index_select(0, plan.key_rows).split_with_sizes(key_counts);
  const auto query_positions = plan.query_positions.split_with_sizes(query_counts);
  const auto key_positions = plan.key_positions.split_with_sizes(key_counts);

  std::vector<Tensor> outputs;
  for (size_t i = 0; i < plan.stacks.size(); ++i) {
    const int64_t tiles = plan.stacks[i].tiles;
    const auto dense = [&](const Tensor& x) {
      return x.unflatten(0, {tiles, -1}).transpose(1, 2);
    };  // [tiles, heads, rows, head_dim]
    if (attention.mask.causal && attention.mask.window < 0) {
      // Padding comes after every real query, so it needs no mask. The fastest kernels want as many keys as queries.
      const auto square = [&](const Tensor& x) { return dense(x).narrow(2, 0, plan.stacks[i].queries); };
      const Tensor out = at::scaled_dot_product_attention(dense(queries[i]), square(keys[i]), square(values[i]), {},
                                                          attention.dropout.rate, /*is_causal=*/true, attention.scale);
      outputs.push_back(out.transpose(1, 2).flatten(0, 1));
      continue;
    }
    const Tensor unseen =
        unseen_keys(query_positions[i].view({tiles, -1}), key_positions[i].view({tiles, -1}), attention.mask);
    Tensor added = zeros(unseen.sizes(), device, q.scalar_type()).masked_fill_(unseen, -INFINITY);
    if (attention.bias) added = added.add(attention.bias(dense(queries[i]), dense(keys[i]))).contiguous();
    const Tensor out = at::scaled_dot_product_attention(dense(queries[i]), dense(keys[i]), dense(values[i]), added,
                                                        attention.dropout.rate, /*is_causal=*/false, attention.scale);
    outputs.push_back(out.transpose(1, 2).flatten(0, 1));
  }
  return at::cat(outputs).index_select(0, plan.output_rows);
}

}  // namespace fettle::engine
