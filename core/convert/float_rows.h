#pragma once

#include <bit>
#include <span>

#include "core/base/safetensors.h"

namespace fettle {

inline constexpr float largest_half = 65504;

/// For any value but infinity and NaN.
inline float float_of_finite_half(uint16_t half) {
  const float size = std::bit_cast<float>(static_cast<uint32_t>(half & 0x7FFFU) << 13U) * 0x1p112F;
  return (half & 0x8000U) != 0 ? -size : size;
}

/// The nearest one, and of two the even one. `value` must be within `largest_half`.
inline uint16_t half_of_float(float value) {
  const uint32_t bits = std::bit_cast<uint32_t>(value);
  const uint32_t size = bits & 0x7FFFFFFFU;
  // Adding 0.5 rounds to the step of the halves below 2^-14, and leaves their count in the low bits.
  const uint32_t tiny = std::bit_cast<uint32_t>(std::bit_cast<float>(size) + 0.5F) - std::bit_cast<uint32_t>(0.5F);
  const uint32_t usual = (size - (112U << 23U) + 0xFFFU + ((size >> 13U) & 1U)) >> 13U;
  return static_cast<uint16_t>(((bits >> 16U) & 0x8000U) | (size < (113U << 23U) ? tiny : usual));
}

/// One row of a stored matrix, or of its transpose, whatever its floating-point type and strides. A vector has one row.
void read_float_row(const StoredTensor& tensor, bool transposed, int64_t row, std::span<float> values);

}  // namespace fettle
