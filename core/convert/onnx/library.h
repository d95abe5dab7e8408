#pragma once

#include "core/onnx_file/module.h"

namespace fettle::to_onnx {

inline constexpr const char* model_file = "model.onnx";
/// Beside it, for a model that protobuf cannot hold. Optimum looks for this name.
inline constexpr const char* data_file = "model.onnx_data";

/// Loads it, or throws.
const onnx_file::Module& library();

}  // namespace fettle::to_onnx
