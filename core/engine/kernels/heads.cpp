#include "core/engine/kernels/heads.h"

#include <ATen/ops/cat.h>

#include "core/engine/kernels/autograd.h"
#include "core/engine/kernels/launch.h"

namespace fettle::engine {
namespace {

int64_t turned_pairs(const RotaryTable& rotary) { return rotary.cos.defined() ? rotary.cos.size(1) : 0; }

/// `apart` has q, k and v, or their gradients.
SplitIntoHeads split_arguments(const Tensor& packed, const HeadSplit& split, const std::vector<Tensor>& apart) {
  const int64_t pairs = turned_pairs(split.rotary);
  return {data_or_null(packed),
          {{apart[0].data_ptr(), split.heads, pairs, split.q_norm.scale_data()},
           {apart[1].data_ptr(), split.kv_heads, pairs, split.k_norm.scale_data()},
           {apart[2].data_ptr(), split.kv_heads, 0, {}}},
          static_cast<const float*>(data_or_null(split.rotary.cos)),
          static_cast<const float*>(data_or_null(split.rotary.sin)),
          static_cast<float>(split.q_norm.epsilon)};
}

SplitHeads fused_split(const Tensor& qkv, const HeadSplit& split) {
  const int64_t tokens = qkv.size(0);
  const std::array heads = {split.heads, split.kv_heads, split.kv_heads};
  std::vector<Tensor> apart;
  for (const int64_t count : heads) apart.push_back(qkv.new_empty({tokens, count, split.head_dim}));
  launch_over(split_arguments(qkv, split, apart), {0, tokens, split.head_dim, {}}, qkv);

  const Tensor kept = split.q_norm.scale ? qkv.detach() : Tensor();
  const int64_t width = qkv.size(1);
  record_jointly(apart, {qkv}, split.q_norm.scale.trainable(), [=](std::vector<Tensor> grads) {
    const Tensor d_qkv = std::ranges::find_if(grads, &Tensor::defined)->new_empty({tokens, width});
    for (size_t i = 0; i < grads.size(); ++i)
      grads[i] = grads[i].defined() ? grads[i].contiguous() : d_qkv.new_zeros({tokens, heads[i], split.head_dim});
    launch_over(SplitIntoHeadsBackward{split_arguments(kept, split, grads), d_qkv.data_ptr()},
                {0, tokens, split.head_dim, {split.q_norm.scale.grad_data(), split.k_norm.scale.grad_data()}}, d_qkv);
    return std::vector{d_qkv};
  });
  return {apart[0], apart[1], apart[2]};
}

/// x is [tokens, heads, head_dim].
Tensor stock_norm_and_turn(const Tensor& x, const RmsNorm& norm, const RotaryTable& rotary) {
  Tensor normed = norm.scale ? stock_rms_norm(x, norm) : x;
  const int64_t pairs = turned_pairs(rotary);
  if (pairs == 0) return normed;
  const Tensor cos = rotary.cos.unsqueeze(1);
  const Tensor sin = rotary.sin.unsqueeze(1);
  const auto parts = normed.to(at::kFloat).split_with_sizes({pairs, pairs, x.size(2) - 2 * pairs}, 2);
  return at::cat({parts[0].mul(cos).sub(parts[1].mul(sin)), parts[1].mul(cos).add(parts[0].mul(sin)), parts[2]}, 2)
      .to(x.scalar_type());
}

}  // namespace

RotaryTable rotary_table(const Tensor& positions, const Tensor& frequencies, double factor) {
  const Tensor angles = positions.to(at::kFloat).outer(frequencies).contiguous();
  return {angles.cos().mul_(factor), angles.sin().mul_(factor)};
}

SplitHeads split_into_heads(const Tensor& qkv, const HeadSplit& split, Kernels kernels) {
  if (suits_rows(qkv, kernels) && split.head_dim % simd::block == 0 && split.head_dim <= cuda::widest_head)
    return fused_split(qkv, split);
  const auto parts =
      qkv.unflatten(1, {-1, split.head_dim}).split_with_sizes({split.heads, split.kv_heads, split.kv_heads}, 1);
  return {stock_norm_and_turn(parts[0], split.q_norm, split.rotary).contiguous(),
          stock_norm_and_turn(parts[1], split.k_norm, split.rotary).contiguous(), parts[2].contiguous()};
}

}  // namespace fettle::engine
