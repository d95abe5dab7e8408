#pragma once

#include <vector>

#include "core/engine/tensor.h"

namespace fettle::engine {

/// One sequence's keys and values in one layer. Token `p` has the slot `p % capacity`, so a cache that is as long as
/// a sliding window forgets just what leaves it.
class LayerCache {
 public:
  LayerCache(int64_t kv_heads, int64_t capacity, int64_t head_dim, const at::TensorOptions& options);

  /// Keeps a prompt, or as much of its end as fits. k and v are [tokens, kv_heads, head_dim].
  void fill(const Tensor& k, const Tensor& v) const;

  int64_t capacity() const { return slots_.size(2); }
  const Tensor& slots() const { return slots_; }

 private:
  Tensor slots_;  // [2, kv_heads, capacity, head_dim]
};

/// A sequence's new token: its position, and the cache of all before it.
struct CachePlace {
  const LayerCache* cache;
  int64_t position;
};

/// Stores each sequence's new key and value, and attends to all that its cache then holds.
/// q [sequences, heads, head_dim], k and v [sequences, kv_heads, head_dim] → as q
Tensor attend_to_cache(const Tensor& q, const Tensor& k, const Tensor& v, const std::vector<CachePlace>& places,
                       double scale, Kernels kernels);

}  // namespace fettle::engine
