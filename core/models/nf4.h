#pragma once

#include <array>
#include <cstdint>

/// QLoRA's 4-bit NormalFloat, with the values that `bitsandbytes` gives without double quantization.
namespace fettle::nf4 {

/// Quantiles of the normal distribution, scaled to end at ±1 and to include 0.
inline constexpr std::array<float, 16> levels = {-1.0F,
                                                 -0.6961928009986877F,
                                                 -0.5250730514526367F,
                                                 -0.39491748809814453F,
                                                 -0.28444138169288635F,
                                                 -0.18477343022823334F,
                                                 -0.09105003625154495F,
                                                 0.0F,
                                                 0.07958029955625534F,
                                                 0.16093020141124725F,
                                                 0.24611230194568634F,
                                                 0.33791524171829224F,
                                                 0.44070982933044434F,
                                                 0.5626170039176941F,
                                                 0.7229568362236023F,
                                                 1.0F};

inline constexpr int64_t block_values = 64;

/// Consecutive values of a matrix. Each is `levels[code] × scale`.
struct Block {
  float scale;                                  ///< The largest magnitude among them.
  std::array<uint8_t, block_values / 2> codes;  ///< The first of two is the high half of its byte.
};

/// Buffers hold blocks as fp32 words, which every collective can carry.
inline constexpr int64_t block_words = sizeof(Block) / sizeof(float);

constexpr int64_t words_of(int64_t values) { return values / block_values * block_words; }

}  // namespace fettle::nf4
