#include "core/convert/format.h"
#include "core/convert/gguf/format.h"
#include "core/convert/onnx/onnx_format.h"

namespace fettle {

const std::vector<std::shared_ptr<const Format>>& conversion_formats() {
  static const std::vector<std::shared_ptr<const Format>> formats = {to_onnx::fp32_format(), to_onnx::int8_format(),
                                                                     gguf::in_16_bits(), gguf::in_q8_0()};
  return formats;
}

}  // namespace fettle
