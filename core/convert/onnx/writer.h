#pragma once

#include "core/convert/format.h"
#include "core/convert/onnx/storage.h"

namespace fettle::to_onnx {

/// Writes `model.onnx`, and beside it the config and the tokenizer, which is the layout that Optimum loads.
void write_folder(const ConversionWork& work, const Head& head, const std::vector<StoredBlock>& blocks);

/// Makes a model that Fettle loads, in the work's scratch folder, of what `write_folder` has written.
fs::path read_back(const ConversionWork& work, const std::vector<StoredBlock>& blocks);

}  // namespace fettle::to_onnx
