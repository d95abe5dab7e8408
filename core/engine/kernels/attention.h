#pragma once

#include <functional>
#include <map>

#include "core/engine/kernels/dropout.h"
#include "core/engine/kernels/tiles.h"
#include "core/engine/tensor.h"

namespace fettle::engine {

/// Where the sequences lie in a packed matrix.
struct Sequences {
  Sequences() = default;
  Sequences(const std::vector<int64_t>& lengths, at::Device device);

  int64_t count() const { return std::ssize(offsets) - 1; }
  int64_t length(int64_t sequence) const { return offsets[sequence + 1] - offsets[sequence]; }

  /// `values` on the device. They are uploaded only the first time, so a graph can use them later.
  Tensor constant(const std::vector<int64_t>& values) const;

  std::vector<int32_t> offsets = {0};
  Tensor device_offsets;
  int64_t longest = 0;
  /// Other lengths will be written over these. What is launched may then depend only on their count, their sum and
  /// `longest`.
  bool is_reused = false;

 private:
  mutable std::map<std::vector<int64_t>, Tensor> constants_;
};

/// From queries [tiles, heads, queries, head_dim] and keys [tiles, heads, keys, head_dim], both starting at position 0,
/// to what is added to their scaled scores.
using ScoreBias = std::function<Tensor(const Tensor& q, const Tensor& k)>;

/// One attention call. A sequence's queries are its first tokens: all of them, or one.
struct Attention {
  const Sequences* queries;  ///< Must outlive the backward pass, as must the keys.
  const Sequences* keys;
  double scale;
  AttentionMask mask = {};
  Dropout dropout = {};
  ScoreBias bias = {};  ///< Not together with a window or a causal mask.
};

/// q [queries, heads, head_dim], k and v [tokens, kv_heads, head_dim] → [queries, heads, head_dim]. Each head of the
/// keys serves heads / kv_heads adjacent heads of the queries.
Tensor attend(const Tensor& q, const Tensor& k, const Tensor& v, const Attention& attention, Kernels kernels);

/// [rows, kv_heads, head_dim] → [rows, heads, head_dim], for what cannot group keys.
Tensor repeat_heads(const Tensor& x, int64_t heads);

// The implementations that `attend` chooses from.
Tensor attend_simd(const Tensor& q, const Tensor& k, const Tensor& v, const Attention& attention);
Tensor attend_dense(const Tensor& q, const Tensor& k, const Tensor& v, const Attention& attention);

}  // namespace fettle::engine
