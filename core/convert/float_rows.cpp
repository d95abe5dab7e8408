#include "core/convert/float_rows.h"

#include <cmath>
#include <cstring>

namespace fettle {
namespace {

/// A file need not align its tensors.
template <class Stored, class Widen>
void widen_row(const char* first, int64_t step, std::span<float> values, const Widen& widen) {
  for (size_t i = 0; i < values.size(); ++i) {
    Stored stored;
    std::memcpy(&stored, first + i * step * sizeof(Stored), sizeof(Stored));
    values[i] = widen(stored);
  }
}

}  // namespace

void read_float_row(const StoredTensor& tensor, bool transposed, int64_t row, std::span<float> values) {
  int64_t row_step = tensor.strides.empty() ? tensor.shape.back() : tensor.strides.front();
  int64_t step = tensor.strides.empty() ? 1 : tensor.strides.back();
  if (transposed) std::swap(row_step, step);
  const char* first = tensor.bytes.data() + row * row_step * element_size(tensor.dtype);
  if (tensor.dtype == "BF16") {
    widen_row<uint16_t>(first, step, values, [](uint32_t bits) { return std::bit_cast<float>(bits << 16U); });
  } else if (tensor.dtype == "F16") {
    widen_row<uint16_t>(first, step, values,
                        [](uint16_t bits) { return (bits & 0x7C00U) == 0x7C00U ? NAN : float_of_finite_half(bits); });
  } else if (tensor.dtype == "F64") {
    widen_row<double>(first, step, values, [](double value) { return static_cast<float>(value); });
  } else {
    widen_row<float>(first, step, values, [](float value) { return value; });
  }
}

}  // namespace fettle
