#pragma once

#include "core/base/safetensors.h"

namespace fettle::gguf {

/// With ggml's numbers.
enum class TensorType : uint32_t { f32 = 0, f16 = 1, q8_0 = 8 };

/// Q8_0 holds this many values of a row as one 16-bit scale and a signed byte each.
inline constexpr int64_t q8_block_values = 32;

struct TensorInfo {
  int64_t columns() const { return shape.back(); }
  int64_t rows() const { return element_count(shape) / columns(); }
  uint64_t row_bytes() const;
  uint64_t bytes() const { return rows() * row_bytes(); }

  std::string name;
  Shape shape;  ///< As PyTorch has it. The file lists it backwards.
  TensorType type;
};

/// Unless the type is `f32`, the values must be within `largest_half`.
void encode_row(std::span<const float> values, TensorType type, char* bytes);
void decode_row(const char* bytes, TensorType type, std::span<float> values);

}  // namespace fettle::gguf
