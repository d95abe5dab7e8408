#include "core/engine/kernels/attention.h"

#include <ATen/ops/_flash_attention_forward.h>
#include <ATen/ops/arange.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/dropout.h>

#include "core/engine/device.h"
#include "core/engine/kernels/launch.h"
#include "core/plan/flash_heads.h"

namespace fettle::engine {
namespace {

bool suits_flash(const Tensor& q, const Tensor& k, const Attention& attention) {
  constexpr int ampere = 80;
  const bool half = q.scalar_type() == at::kHalf || q.scalar_type() == at::kBFloat16;
  // With fewer queries than keys, the kernel would align a window to the sequence's end.
  const bool window_fits =
      attention.mask.window < 0 || (attention.queries == attention.keys && !attention.mask.global_first);
  // For grouped keys and one query a sequence, the kernel has a path that is meant for generation.
  const bool groups_fit = q.size(1) == k.size(1) || attention.queries->longest > 1;
  return half && window_fits && groups_fit && compute_capability(q.device()) >= ampere &&
         flash_takes_heads(q.size(2), attention.dropout.rate > 0);
}

Tensor attend_flash(const Tensor& q, const Tensor& k, const Tensor& v, const Attention& attention) {
  const auto window = attention.mask.window < 0 ? std::nullopt : std::optional(attention.mask.window);
  return std::get<0>(at::_flash_attention_forward(
      q, k, v, attention.queries->device_offsets, attention.keys->device_offsets, attention.queries->longest,
      attention.keys->longest, attention.dropout.rate, attention.mask.causal,
      /*return_debug_mask=*/false, attention.scale, window, attention.mask.causal ? std::nullopt : window));
}

/// The textbook formula, which the other implementations are held to.
Tensor attend_reference(const Tensor& q, const Tensor& k, const Tensor& v, const Attention& attention) {
  std::vector<Tensor> outputs;
  for (int64_t i = 0; i < attention.keys->count(); ++i) {
    const auto part = [i](const Tensor& x, const Sequences* rows) {  // [1, heads, length, head_dim]
      return x.narrow(0, rows->offsets[i], rows->length(i)).transpose(0, 1).unsqueeze(0);
    };
    const Tensor queries = part(q, attention.queries);
    const Tensor keys = part(k, attention.keys);
    Tensor scores = queries.matmul(keys.transpose(2, 3)).mul(attention.scale);
    if (attention.bias) scores = scores.add(attention.bias(queries, keys));
    if (attention.mask.causal)
      scores = scores.masked_fill(scores.new_ones(scores.sizes(), at::kBool).triu(1), -INFINITY);
    if (attention.mask.window >= 0) {
      const Tensor positions = at::arange(keys.size(2), q.options().dtype(at::kLong));
      const Tensor unseen =
          positions.narrow(0, 0, queries.size(2)).unsqueeze(1).sub(positions).abs().gt(attention.mask.window);
      if (attention.mask.global_first) unseen.select(1, 0).fill_(false);
      scores = scores.masked_fill(unseen, -INFINITY);
    }
    const Tensor probabilities = at::dropout(scores.softmax(-1), attention.dropout.rate, true);
    outputs.push_back(probabilities.matmul(part(v, attention.keys)).squeeze(0).transpose(0, 1));
  }
  return at::cat(outputs);
}

}  // namespace

Sequences::Sequences(const std::vector<int64_t>& lengths, at::Device device) {
  for (const int64_t length : lengths) {
    offsets.push_back(offsets.back() + static_cast<int32_t>(length));
    longest = std::max(longest, length);
  }
  device_offsets = upload(offsets, device);
}

Tensor Sequences::constant(const std::vector<int64_t>& values) const {
  Tensor& uploaded = constants_[values];
  if (!uploaded.defined()) uploaded = upload(values, device_offsets.device());
  return uploaded;
}

Tensor repeat_heads(const Tensor& x, int64_t heads) {
  return x.size(1) == heads ? x : x.unsqueeze(2).expand({-1, -1, heads / x.size(1), -1}).flatten(1, 2).contiguous();
}

Tensor attend(const Tensor& q, const Tensor& k, const Tensor& v, const Attention& attention, Kernels kernels) {
  if (kernels == Kernels::reference)
    return attend_reference(q, repeat_heads(k, q.size(1)), repeat_heads(v, q.size(1)), attention);
  // Decoders' windows are often wider than any text, and tiles would then only copy keys.
  if (attention.mask.causal && attention.mask.window >= attention.keys->longest) {
    Attention unlimited = attention;
    unlimited.mask.window = -1;
    return attend(q, k, v, unlimited, kernels);
  }
  if (kernels == Kernels::fast && !attention.bias) {
    if constexpr (simd::available) {
      if (suits_simd(q, kernels)) return attend_simd(q, k, v, attention);
    }
    if (suits_flash(q, k, attention)) return attend_flash(q, k, v, attention);
  }
  return attend_dense(q, k, v, attention);
}

}  // namespace fettle::engine
