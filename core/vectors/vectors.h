#pragma once

#include <span>
#include <vector>

#include "core/base/files.h"

namespace fettle {

/// What a frozen encoder makes of some texts: a row of `width` values for each. The rows have unit length, so `dot`
/// gives their cosine.
struct Vectors {
  /// The file is safetensors, with one matrix called `vectors`. Throws if it is not.
  static Vectors load(const fs::path& file);
  void save(const fs::path& file) const;

  int64_t rows() const { return width == 0 ? 0 : std::ssize(values) / width; }
  std::span<const float> operator[](int64_t row) const { return std::span(values).subspan(row * width, width); }
  void add(std::span<const float> row);
  Vectors select(std::span<const int64_t> rows) const;

  int64_t width = 0;
  std::vector<float> values = {};  ///< [rows, width]
};

float dot(std::span<const float> a, std::span<const float> b);
/// sum += factor × values, for as many as `sum` has.
void add_scaled(std::span<float> sum, float factor, std::span<const float> values);
/// Scales to unit length, and leaves zeros as they are.
void normalize(std::span<float> vector);

/// The dot product of every row of `a` with every row of `b`: [rows of a, rows of b]. Rows have `width` values.
/// It uses the widest vectors that the processor has, on the calling thread.
std::vector<float> all_dots(std::span<const float> a, std::span<const float> b, int64_t width);

}  // namespace fettle
