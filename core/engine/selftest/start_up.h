#pragma once

#include "core/engine/reporter.h"
#include "core/engine/tensor.h"
#include "core/models/backbone_spec.h"

namespace fettle::engine {

/// The fast kernels, unless one of them disagrees with its reference on this GPU: then the plain ones, with a warning.
Kernels trusted_kernels(const BackboneSpec& spec, at::Device device, at::ScalarType type, Reporter& reporter);

}  // namespace fettle::engine
