#pragma once

#include "core/convert/format.h"
#include "core/convert/onnx/storage.h"

namespace fettle::to_onnx {

/// The figures and the verdict, for outputs as a `Probe` gives them.
CheckResult compare_outputs(const Task& task, const Head& head, Precision precision, const Ragged<float>& original,
                            const Ragged<float>& converted);

}  // namespace fettle::to_onnx
