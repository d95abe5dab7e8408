#pragma once

#include "core/convert/onnx/head.h"
#include "core/onnx_file/module.h"

/// How a model's parameters lie in an ONNX file.
namespace fettle::to_onnx {

enum class Precision { fp32, int8 };

/// An initializer has the name of its parameter in `transformers`.
struct StoredParameter {
  std::string name() const { return spec.name(); }
  /// Of a quantized matrix, each row of `spec.shape` has a scale of its own.
  std::string scales_name() const { return name() + ".scales"; }
  uint64_t bytes() const { return quantized ? spec.size() + 4 * spec.shape[0] : 4 * spec.size(); }

  ParameterSpec spec;
  bool transposed;  ///< To [inputs, outputs], as `MatMul` takes it.
  bool quantized;
  int64_t mixed_inputs = 1;  ///< Its rows are stored through `mix_groups` of this size, and it needs inputs that are.
};

/// Multiplies each group of adjacent values by an orthonormal Hadamard matrix, which is its own inverse. Mixing both
/// sides of a product leaves the result alone. It spreads the few huge values that BERT and its kin have in each token,
/// which would otherwise leave only a few of the 255 steps of int8 to all the others. `group` is a power of 2.
void mix_groups(std::span<float> values, int64_t group);

using StoredBlock = std::vector<StoredParameter>;

/// In the blocks of `list_parameters`, without what the graph has no use for.
std::vector<StoredBlock> plan_storage(const BackboneSpec& encoder, const Head& head, Precision precision);
uint64_t bytes_of_storage(const std::vector<StoredBlock>& blocks);

/// The values, and for a quantized matrix then its scales.
std::vector<onnx_file::Initializer> encode(const StoredParameter& parameter, std::vector<float> values);
/// The reverse. `scales` is empty unless it is quantized.
std::vector<float> decode(const StoredParameter& parameter, std::string_view bytes, std::string_view scales);

}  // namespace fettle::to_onnx
