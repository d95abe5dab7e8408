#pragma once

#include "core/engine/kernels/rms_norm.h"

namespace fettle::engine {

/// Each token's angles, as contiguous fp32 [tokens, pairs]. Value i of a head turns with value i + pairs, and those
/// from 2 × pairs on stay as they are. Both are undefined where nothing is turned.
struct RotaryTable {
  Tensor cos;
  Tensor sin;
};

/// From positions [tokens] and fp32 frequencies [pairs] on the same device. `factor` multiplies cosines and sines.
RotaryTable rotary_table(const Tensor& positions, const Tensor& frequencies, double factor = 1);

/// What happens between the projection and attention: queries and keys are normed per head, and then turned.
struct HeadSplit {
  int64_t heads;
  int64_t kv_heads;
  int64_t head_dim;
  RotaryTable rotary = {};
  RmsNorm q_norm = {};  ///< Both have a scale [head_dim] and agree in the rest, or neither has one.
  RmsNorm k_norm = {};
};

struct SplitHeads {
  Tensor q;  // [tokens, heads, head_dim]
  Tensor k;  // [tokens, kv_heads, head_dim]
  Tensor v;  // [tokens, kv_heads, head_dim]
};

/// `qkv` is [tokens, (heads + 2 × kv_heads) × head_dim]. One pass forward, and one backward.
SplitHeads split_into_heads(const Tensor& qkv, const HeadSplit& split, Kernels kernels);

}  // namespace fettle::engine
