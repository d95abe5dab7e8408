#pragma once

#include <cstdint>

/// The arguments of the kernels that generation adds, for Highway and for CUDA.
namespace fettle::engine {

/// y = x × weightᵀ + bias, in fp32. The weights are read once, as they lie.
struct FewRowProduct {
  const float* x;      // [rows, inputs]
  const void* weight;  // [outputs, inputs]
  bool weight_in_bf16;
  const float* bias;  // [outputs], or null
  float* y;           // [rows, outputs]
  int64_t rows;
  int64_t outputs;
  int64_t inputs;
};

/// What one sequence has cached in one layer. Token `p` has the slot `p % capacity`, so a window is a ring.
struct CacheEntry {
  void* data;  // [2, kv_heads, capacity, head_dim]: keys, then values
  int64_t capacity;
  int64_t position;  ///< Of the new token.
};

/// Each sequence's new token stores its key and value, and attends to all that the cache then holds.
struct CachedAttention {
  const void* q;  // [sequences, heads, head_dim]
  const void* k;  // [sequences, kv_heads, head_dim]
  const void* v;
  const CacheEntry* entries;  // [sequences]
  void* out;                  // as q
  int64_t sequences;
  int64_t heads;
  int64_t kv_heads;
  int64_t head_dim;
  float scale;
};

}  // namespace fettle::engine
