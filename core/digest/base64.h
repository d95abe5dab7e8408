#pragma once

#include <string>
#include <string_view>

namespace fettle {

std::string to_base64(std::string_view bytes);

}  // namespace fettle
