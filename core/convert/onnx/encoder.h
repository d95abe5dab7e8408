#pragma once

#include "core/convert/onnx/storage.h"

namespace fettle::to_onnx {

/// As `transformers` names and orders them.
std::vector<std::string> input_names(const BackboneSpec& encoder);

/// The whole model, for any batch size and length. It refers to the initializers of `blocks`, and lacks them.
onnx_file::Graph encoder_graph(const BackboneSpec& encoder, const Head& head, const std::vector<StoredBlock>& blocks);

}  // namespace fettle::to_onnx
