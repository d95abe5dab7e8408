#include "core/convert/format.h"

namespace fettle {

const std::vector<std::shared_ptr<const Format>>& conversion_formats() {
  static const std::vector<std::shared_ptr<const Format>> formats = {};
  return formats;
}

}  // namespace fettle
