#include "core/convert/onnx/storage.h"

#include <cmath>
#include <cstring>
#include <numeric>

#include "core/convert/onnx/builder.h"

namespace fettle::to_onnx {
namespace {

template <class T>
std::vector<T> transposed(const std::vector<T>& values, int64_t rows, int64_t columns) {
  constexpr int64_t band = 16;
  std::vector<T> result(values.size());
  for (int64_t first = 0; first < rows; first += band) {
    for (int64_t column = 0; column < columns; ++column) {
      for (int64_t row = first; row < std::min(first + band, rows); ++row)
        result[column * rows + row] = values[row * columns + column];
    }
  }
  return result;
}

/// On processors without VNNI, ONNX Runtime adds the products of two neighbouring weights in 16 bits, and clips the
/// sum. So the scale keeps the sum of each such pair within a byte too, and all processors give the same integers.
float scale_of_row(std::span<const float> row) {
  float largest = 0;
  for (size_t i = 0; i < row.size(); ++i)
    largest = std::max({largest, std::abs(row[i]), i % 2 == 1 ? std::abs(row[i - 1] + row[i]) : 0});
  return largest > 1e-30F ? largest / 127 : 1;
}

/// Larger groups take more time. The huge values are mostly in what comes from a norm.
int64_t group_to_mix(const ParameterSpec& matrix) {
  const int64_t most = matrix.part == Part::attention_out || matrix.part == Part::down ? 16 : 64;
  return std::gcd(matrix.shape[1], most);
}

template <class T>
onnx_file::Initializer laid_out(const StoredParameter& parameter, onnx_file::Type type, std::vector<T> values) {
  Shape shape = parameter.spec.shape;
  if (parameter.transposed) {
    values = transposed(values, shape[0], shape[1]);
    std::swap(shape[0], shape[1]);
  }
  return {parameter.name(), type, shape, bytes_of(values)};
}

template <class T>
std::vector<T> values_in(std::string_view bytes, int64_t count) {
  if (bytes.size() != count * sizeof(T)) throw std::runtime_error("a tensor of the ONNX file has the wrong size");
  std::vector<T> values(count);
  std::memcpy(values.data(), bytes.data(), bytes.size());
  return values;
}

template <class T>
std::vector<T> as_in_model(const StoredParameter& parameter, std::string_view bytes) {
  std::vector<T> values = values_in<T>(bytes, parameter.spec.size());
  if (parameter.transposed) values = transposed(values, parameter.spec.shape[1], parameter.spec.shape[0]);
  return values;
}

}  // namespace

void mix_groups(std::span<float> values, int64_t group) {
  if (group == 1) return;
  const float norm = 1 / std::sqrt(static_cast<float>(group));
  for (int64_t first = 0; first < std::ssize(values); first += group) {
    float* own = &values[first];
    for (int64_t step = 1; step < group; step *= 2) {
      for (int64_t start = 0; start < group; start += 2 * step) {
        for (int64_t i = start; i < start + step; ++i)
          own[i + step] = std::exchange(own[i], own[i] + own[i + step]) - own[i + step];
      }
    }
    for (int64_t i = 0; i < group; ++i) own[i] *= norm;
  }
}

std::vector<StoredBlock> plan_storage(const BackboneSpec& encoder, const Head& head, Precision precision) {
  using enum Part;
  std::vector<StoredBlock> blocks;
  for (const BlockParameters& block : list_parameters(encoder, {}, head.parameters)) {
    blocks.emplace_back();
    for (const ParameterSpec& parameter : block) {
      if (parameter.part == global_qkv && !head.has_global_token()) continue;
      const auto is_one_of = [&](std::initializer_list<Part> parts) {
        return parameter.shape.size() == 2 && std::ranges::count(parts, parameter.part) > 0;
      };
      const bool is_in_layer = is_one_of({qkv, global_qkv, attention_out, up, down, lm_head});
      // The other matrices are small, and an error in them is not averaged away.
      const bool is_large = is_in_layer || is_one_of({word_embeddings, position_embeddings});
      blocks.back().push_back({parameter, is_in_layer || is_one_of({embedding_projection, head_dense, head_output}),
                               precision == Precision::int8 && is_large});
      if (precision == Precision::int8 && is_in_layer) blocks.back().back().mixed_inputs = group_to_mix(parameter);
    }
  }
  return blocks;
}

uint64_t bytes_of_storage(const std::vector<StoredBlock>& blocks) {
  uint64_t bytes = 0;
  for (const StoredBlock& block : blocks) {
    for (const StoredParameter& parameter : block) bytes += parameter.bytes();
  }
  return bytes;
}

std::vector<onnx_file::Initializer> encode(const StoredParameter& parameter, std::vector<float> values) {
  using onnx_file::Type;
  std::vector<onnx_file::Initializer> tensors;
  if (!parameter.quantized) {
    tensors.push_back(laid_out(parameter, Type::float32, std::move(values)));
    return tensors;
  }
  mix_groups(values, parameter.mixed_inputs);
  const auto columns = static_cast<size_t>(parameter.spec.shape[1]);
  std::vector<float> scales;
  std::vector<int8_t> codes(values.size());
  for (size_t first = 0; first < values.size(); first += columns) {
    scales.push_back(scale_of_row({&values[first], columns}));
    for (size_t i = first; i < first + columns; ++i)
      codes[i] = static_cast<int8_t>(std::lrint(values[i] / scales.back()));
  }
  tensors.push_back(laid_out(parameter, Type::int8, std::move(codes)));
  tensors.push_back({parameter.scales_name(), Type::float32, {std::ssize(scales)}, bytes_of(scales)});
  return tensors;
}

std::vector<float> decode(const StoredParameter& parameter, std::string_view bytes, std::string_view scales) {
  if (!parameter.quantized) return as_in_model<float>(parameter, bytes);
  const std::vector<int8_t> codes = as_in_model<int8_t>(parameter, bytes);
  const std::vector<float> factors = values_in<float>(scales, parameter.spec.shape[0]);
  std::vector<float> values(codes.begin(), codes.end());
  for (size_t i = 0; i < values.size(); ++i) values[i] *= factors[i / parameter.spec.shape[1]];
  mix_groups(values, parameter.mixed_inputs);
  return values;
}

}  // namespace fettle::to_onnx
