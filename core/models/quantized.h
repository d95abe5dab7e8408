#pragma once

#include "core/base/json.h"
#include "core/base/safetensors.h"

/// Models whose files are quantized already. Each of these throws a finding that names the scheme.
namespace fettle {

void refuse_quantized_config(const Json& config);
/// Older tools leave no mark in the config, but the tensors' names tell.
void refuse_quantized_tensors(const StoredTensors& tensors, const fs::path& file);
void refuse_gguf(const fs::path& file);

}  // namespace fettle
