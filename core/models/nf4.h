#pragma once

#include <cstdint>

/// QLoRA's 4-bit NormalFloat, with the values that `bitsandbytes` gives without double quantization.
namespace fettle::nf4 {

inline constexpr int64_t block_values = 64;

/// Consecutive values of a matrix. Each is `levels[code] × scale`.
struct Block {
  float scale;  ///< The largest magnitude among them.
  uint8_t
      codes[block_values / 2];  // NOLINT(modernize-avoid-c-arrays): CUDA reads it. The first of two is the high half.
};

/// Buffers hold blocks as fp32 words, which every collective can carry.
inline constexpr int64_t block_words = sizeof(Block) / sizeof(float);

constexpr int64_t bytes_of(int64_t values) { return values / block_values * static_cast<int64_t>(sizeof(Block)); }

}  // namespace fettle::nf4
