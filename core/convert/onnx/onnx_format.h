#pragma once

#include "core/convert/format.h"

namespace fettle::to_onnx {

std::shared_ptr<const Format> fp32_format();
std::shared_ptr<const Format> int8_format();

}  // namespace fettle::to_onnx
