#include "core/convert/gguf/tensor_types.h"

#include <algorithm>
#include <cmath>
#include <cstring>

#include "core/convert/float_rows.h"

namespace fettle::gguf {
namespace {

constexpr size_t half_bytes = sizeof(uint16_t);
constexpr size_t q8_block_bytes = half_bytes + q8_block_values;

void put_half(float value, char* bytes) {
  const uint16_t half = half_of_float(value);
  std::memcpy(bytes, &half, half_bytes);
}

float get_half(const char* bytes) {
  uint16_t half = 0;
  std::memcpy(&half, bytes, half_bytes);
  return float_of_finite_half(half);
}

/// Rounds as llama.cpp's own quantizer does, so that both write the same bytes.
void encode_q8_block(std::span<const float> values, char* block) {
  float largest = 0;
  for (const float value : values) largest = std::max(largest, std::abs(value));
  const float scale = largest / 127;
  const float inverse = std::isnormal(scale) ? 1 / scale : 0;
  put_half(scale, block);
  for (size_t i = 0; i < values.size(); ++i)
    block[half_bytes + i] = static_cast<char>(std::lround(values[i] * inverse));
}

}  // namespace

uint64_t TensorInfo::row_bytes() const {
  if (type == TensorType::q8_0) return columns() / q8_block_values * q8_block_bytes;
  return columns() * (type == TensorType::f16 ? half_bytes : sizeof(float));
}

void encode_row(std::span<const float> values, TensorType type, char* bytes) {
  if (type == TensorType::f32) {
    std::memcpy(bytes, values.data(), values.size_bytes());
  } else if (type == TensorType::f16) {
    for (size_t i = 0; i < values.size(); ++i) put_half(values[i], bytes + i * half_bytes);
  } else {
    for (size_t at = 0; at < values.size(); at += q8_block_values, bytes += q8_block_bytes)
      encode_q8_block(values.subspan(at, q8_block_values), bytes);
  }
}

void decode_row(const char* bytes, TensorType type, std::span<float> values) {
  if (type == TensorType::f32) {
    std::memcpy(values.data(), bytes, values.size_bytes());
  } else if (type == TensorType::f16) {
    for (size_t i = 0; i < values.size(); ++i) values[i] = get_half(bytes + i * half_bytes);
  } else {
    for (size_t i = 0; i < values.size(); ++i) {
      const char* block = bytes + i / q8_block_values * q8_block_bytes;
      values[i] = get_half(block) * static_cast<float>(static_cast<int8_t>(block[half_bytes + i % q8_block_values]));
    }
  }
}

}  // namespace fettle::gguf
