#include "core/convert/format.h"
#include "core/convert/onnx/onnx_format.h"

namespace fettle {

const std::vector<std::shared_ptr<const Format>>& conversion_formats() {
  static const std::vector<std::shared_ptr<const Format>> formats = {to_onnx::fp32_format(), to_onnx::int8_format()};
  return formats;
}

}  // namespace fettle
