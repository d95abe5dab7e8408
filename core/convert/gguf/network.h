#pragma once

#include "core/convert/gguf/container.h"
#include "core/models/parameters.h"

namespace fettle::gguf {

/// A tensor of the file, and where its values come from.
struct PlannedTensor {
  /// Where a row of a matrix, or a value of a vector, is in `source`.
  int64_t place_in_source(int64_t place) const;

  TensorInfo info;
  std::optional<ParameterSpec> source;
  std::vector<float> constants = {};  ///< The values, if there is no source.
  /// If not 0, the two halves of each head of this width are interleaved, as llama.cpp rotates a Llama's neighbours.
  int64_t interleaved_head = 0;
  float offset = 0;  ///< The file holds (value + offset) × scale.
  float scale = 1;
};

/// A decoder as llama.cpp wants it described.
struct Network {
  std::string architecture;
  Metadata settings;
  std::vector<PlannedTensor> tensors;
  int64_t context = 0;  ///< The most tokens for which llama.cpp computes what Fettle does.
};

/// Throws if llama.cpp would compute something else. A matrix whose rows fill no whole blocks of Q8_0 gets 16 bits.
Network describe_network(const BackboneSpec& spec, TensorType of_matrices);

}  // namespace fettle::gguf
