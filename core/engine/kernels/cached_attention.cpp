#include "core/engine/kernels/cached_attention.h"

#include <ATen/ops/empty.h>
#include <ATen/ops/stack.h>

#include "core/engine/device.h"
#include "core/engine/kernels/cuda/generation.h"
#include "core/engine/kernels/launch.h"
#include "core/engine/kernels/simd/generation.h"

namespace fettle::engine {
namespace {

Tensor attend_to_cache_plainly(const Tensor& q, const Tensor& k, const Tensor& v, const std::vector<CachePlace>& places,
                               double scale) {
  std::vector<Tensor> outputs;
  for (int64_t i = 0; i < q.size(0); ++i) {
    const auto [cache, position] = places[i];
    cache->slots().select(2, position % cache->capacity()).copy_(at::stack({k[i], v[i]}));
    const Tensor held = cache->slots().narrow(2, 0, std::min(position + 1, cache->capacity())).to(at::kFloat);
    const Tensor queries = q[i].reshape({k.size(1), -1, k.size(2)}).to(at::kFloat);  // [kv_heads, group, head_dim]
    outputs.push_back(queries.bmm(held[0].transpose(1, 2)).mul(scale).softmax(-1).bmm(held[1]).flatten(0, 1));
  }
  return at::stack(outputs).to(q.scalar_type());
}

/// All three are contiguous.
Tensor attend_to_cache_fused(const Tensor& q, const Tensor& k, const Tensor& v, const std::vector<CachePlace>& places,
                             double scale) {
  std::vector<CacheEntry> entries;
  entries.reserve(places.size());
  for (const auto [cache, position] : places)
    entries.push_back({cache->slots().data_ptr(), cache->capacity(), position});
  Tensor out = empty_as(q);
  CachedAttention call{q.data_ptr(), k.data_ptr(), v.data_ptr(), entries.data(), out.data_ptr(),
                       q.size(0),    q.size(1),    k.size(1),    q.size(2),      static_cast<float>(scale)};
  if constexpr (cuda::available) {
    if (q.is_cuda()) {
      const auto bytes = static_cast<int64_t>(entries.size() * sizeof(CacheEntry));
      const Tensor on_device = upload_bytes(entries.data(), bytes, at::kByte, q.device());
      call.entries = static_cast<const CacheEntry*>(on_device.data_ptr());
      cuda::attend_to_cache(call, queue_for(q));
    }
  }
  if constexpr (simd::available) {
    const auto attend_some = [&](int64_t begin, int64_t end) {
      for (int64_t i = begin; i < end; ++i) simd::attend_to_cache(call, i / call.kv_heads, i % call.kv_heads);
    };
    if (q.is_cpu()) at::parallel_for(0, call.sequences * call.kv_heads, 1, attend_some);
  }
  return out;
}

}  // namespace

LayerCache::LayerCache(int64_t kv_heads, int64_t capacity, int64_t head_dim, const at::TensorOptions& options)
    : slots_(at::empty({2, kv_heads, capacity, head_dim}, options)) {}

void LayerCache::fill(const Tensor& k, const Tensor& v) const {
  const int64_t tokens = k.size(0);
  for (int64_t position = std::max<int64_t>(tokens - capacity(), 0); position < tokens;) {
    const int64_t slot = position % capacity();
    const int64_t count = std::min(tokens - position, capacity() - slot);
    slots_[0].narrow(1, slot, count).copy_(k.narrow(0, position, count).transpose(0, 1));
    slots_[1].narrow(1, slot, count).copy_(v.narrow(0, position, count).transpose(0, 1));
    position += count;
  }
}

Tensor attend_to_cache(const Tensor& q, const Tensor& k, const Tensor& v, const std::vector<CachePlace>& places,
                       double scale, Kernels kernels) {
  if (suits_simd(q, kernels) || (suits_cuda(q, kernels) && q.size(2) <= cuda::widest_cached_head))
    return attend_to_cache_fused(q.contiguous(), k.contiguous(), v.contiguous(), places, scale);
  return attend_to_cache_plainly(q, k, v, places, scale);
}

}  // namespace fettle::engine
