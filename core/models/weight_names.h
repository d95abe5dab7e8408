#pragma once

#include <string>

#include "core/base/safetensors.h"
#include "core/models/backbone_spec.h"

namespace fettle {

/// The tensors under the names that `transformers` gives them, without what training code has put around those: the
/// `module.` of DistributedDataParallel, a checkpoint's `model_state_dict`, the attribute of a class of one's own.
/// `file` is named in findings.
StoredTensors unwrap_weights(StoredTensors tensors, const BackboneSpec& spec, const fs::path& file);

}  // namespace fettle
