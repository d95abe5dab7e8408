#pragma once

#include "core/convert/onnx/probe.h"

namespace fettle::to_onnx {

struct RuntimeAnswers {
  std::string version;
  Ragged<float> outputs;  ///< As `Probe::outputs_of` gives them.
};

/// Has ONNX Runtime run the written model on padded batches. Nothing if it is not installed.
///
/// Users have it as a Python package, so that is the one that is asked, in a process of its own.
std::optional<RuntimeAnswers> run_in_onnx_runtime(const ConversionWork& work, const Head& head, const Probe& probe);

}  // namespace fettle::to_onnx
